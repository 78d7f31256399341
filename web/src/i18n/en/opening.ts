import type { Color, Point, Protocol, Zone } from "../../generated/wire";
import { colors } from "./game";

export function zone(zone: Zone): string {
  if (zone.kind === "anywhere") return "anywhere";
  if (zone.side === 1) return "in the centre";
  return `${zone.kind} the central ${zone.side}×${zone.side}`;
}

export const protocols: Record<Protocol, { name: string; explanation: string }> = {
  pro: {
    name: "Pro",
    explanation:
      "Black starts in the centre, and must put the third stone outside the central 5×5.",
  },
  long_pro: {
    name: "Long Pro",
    explanation:
      "Black starts in the centre, and must put the third stone outside the central 7×7.",
  },
  swap_first: {
    name: "Swap after 1",
    explanation: "One player places the first stone, and the other chooses a colour.",
  },
  swap: {
    name: "Swap",
    explanation: "One player places three stones, and the other chooses a colour.",
  },
  swap2: {
    name: "Swap2",
    explanation:
      "One player places three stones. The other chooses a colour, or adds two and hands the choice back.",
  },
  rif: {
    name: "RIF",
    explanation:
      "Three central stones and a swap. Black then offers two fifth moves, and White keeps one.",
  },
  yamaguchi: {
    name: "Yamaguchi",
    explanation: "Like RIF, but whoever opens also names how many fifth moves Black must offer.",
  },
  soosyrv8: {
    name: "Soosõrv-8",
    explanation:
      "Three stones and a swap. White adds one and names up to 8 fifth moves, and Black may swap.",
  },
  taraguchi10: {
    name: "Taraguchi-10",
    explanation: "A swap is allowed after each of five stones, or Black offers ten fifth moves.",
  },
};

const fifthMoves = (count: number) => (count === 1 ? "1 fifth move" : `${count} fifth moves`);

export const guide = {
  label: "Opening guide",
  yours: (task: string) => `${task.charAt(0).toUpperCase()}${task.slice(1)}.`,
  theirs: (name: string, task: string) => `${name} is to ${task}.`,
  tasks: {
    place: (number: number, color: Color, where: Zone) =>
      `place stone ${number} (${color}) ${zone(where)}`,
    choose: (next: Color) => `choose a colour; ${colors[next]} moves next`,
    name: "name how many fifth moves Black must offer",
    offer: (number: number, total: number) => `offer fifth move ${number} of ${total}`,
    keep: "keep one of the lettered fifth moves",
  },
  advice: {
    balance: "Colours can still be swapped, so aim for an even position.",
    choose: "The stones stay where they are.",
    two_more_stones: "Or add a white and a black stone, and let your opponent choose.",
    ten_offers: "Or stay Black for good, and offer ten fifth moves for White to pick from.",
    name: "The more there are, the better for White, who keeps the weakest.",
    offer: "White will keep the weakest. No two may be mirror images.",
    keep: "Pick the worst for Black. The others leave the board.",
  },
  choices: {
    stay: (color: Color) => `Stay ${colors[color]}`,
    swap: (color: Color) => `Swap to ${colors[color]}`,
    two_more_stones: "Add two stones",
    ten_offers: "Offer ten moves",
  },
  decisions: {
    stayed: (name: string, color: Color) => `${name} stayed ${colors[color]}`,
    swapped: (name: string, color: Color) => `${name} swapped to ${colors[color]}`,
    two_more_stones: (name: string) => `${name} chose to add two stones`,
    ten_offers: (name: string) => `${name} chose to offer ten moves`,
    named: (name: string, count: number) => `${name} asked for ${fifthMoves(count)}`,
    kept: (name: string, point: Point) => `${name} kept ${point}`,
  },
  opened: (name: string) => `${name} opened`,
  offers: (points: Point[]) => `Offered: ${points.join(", ")}`,
  named: (opening: string) => `Opening: ${opening}`,
  outOfZone: "outside the allowed zone",
  offered: "offered",
  mirrored: (point: Point, offer: Point) =>
    `${point} is the same move as ${offer}: turned or mirrored, the five stones make the same shape. Offer a different one.`,
};
