/** Each opening protocol as the steps that a player sees and takes. */
import { expect } from "@playwright/test";

export const guideOf = (table) => table.page.getByRole("region", { name: "Opening guide" });

/** Each step is what the guide must say, then a point or a button. */
export async function follow(table, steps) {
  for (const [says, answer] of steps) {
    await expect(guideOf(table).locator("> p")).toContainText(says);
    if (/^[a-z]\d+$/.test(answer)) await table.choose(answer);
    else await guideOf(table).getByRole("button", { name: answer, exact: true }).click();
  }
}

const CENTRE = ["Place stone 1 (black) in the centre", "h8"];
const THREE_FREE = [
  ["Place stone 1 (black) anywhere", "h8"],
  ["Place stone 2 (white) anywhere", "h9"],
  ["Place stone 3 (black) anywhere", "c3"],
];
const THREE_CENTRAL = [
  CENTRE,
  ["stone 2 (white) inside the central 3×3", "h9"],
  ["stone 3 (black) inside the central 5×5", "h7"],
];
export const choose = (button) => ["Choose a colour", button];
export const offers = (points) =>
  points.map((point, index) => [`Offer fifth move ${index + 1} of ${points.length}`, point]);
export const KEEP = ["Keep one of the lettered fifth moves", "g8"];
const FOUR_WITH_SWAPS = [
  CENTRE,
  choose("Swap to Black"),
  THREE_CENTRAL[1],
  choose("Stay Black"),
  THREE_CENTRAL[2],
  choose("Stay White"),
  ["stone 4 (white) inside the central 7×7", "i9"],
];

export const OPENINGS = [
  {
    opening: "Pro",
    rule: "Standard",
    steps: [CENTRE, THREE_FREE[1], ["stone 3 (black) outside the central 5×5", "k8"]],
    stones: "h8 h9 k8",
    black: "Player 1",
  },
  {
    opening: "Long Pro",
    rule: "Standard",
    steps: [CENTRE, THREE_FREE[1], ["stone 3 (black) outside the central 7×7", "l8"]],
    stones: "h8 h9 l8",
    black: "Player 1",
  },
  {
    opening: "Swap after 1",
    rule: "Freestyle",
    steps: [THREE_FREE[0], choose("Swap to Black")],
    stones: "h8",
    black: "Player 2",
  },
  {
    opening: "Swap",
    rule: "Standard",
    steps: [...THREE_FREE, choose("Stay White")],
    stones: "h8 h9 c3",
    black: "Player 1",
  },
  {
    opening: "Swap2",
    rule: "Standard",
    steps: [
      ...THREE_FREE,
      choose("Add two stones"),
      ["Place stone 4 (white)", "d4"],
      ["Place stone 5 (black)", "e6"],
      choose("Swap to White"),
    ],
    stones: "h8 h9 c3 d4 e6",
    black: "Player 2",
  },
  {
    opening: "RIF",
    steps: [
      ...THREE_CENTRAL,
      choose("Swap to Black"),
      ["stone 4", "i9"],
      ...offers(["g8", "g9"]),
      KEEP,
    ],
    stones: "h8 h9 h7 i9 g8",
    black: "Player 2",
  },
  {
    opening: "Yamaguchi",
    steps: [
      ...THREE_CENTRAL,
      ["Name how many", "3"],
      choose("Stay White"),
      ["stone 4", "i9"],
      ...offers(["g7", "g8", "g9"]),
      KEEP,
    ],
    stones: "h8 h9 h7 i9 g8",
    black: "Player 1",
  },
  {
    opening: "Soosõrv-8",
    steps: [
      ...THREE_CENTRAL,
      choose("Swap to Black"),
      ["stone 4", "i9"],
      ["Name how many", "2"],
      choose("Swap to White"),
      ...offers(["g8", "g9"]),
      KEEP,
    ],
    stones: "h8 h9 h7 i9 g8",
    black: "Player 1",
  },
  {
    opening: "Taraguchi-10",
    steps: [
      ...FOUR_WITH_SWAPS,
      choose("Swap to White"),
      ["stone 5 (black) inside the central 9×9", "d4"],
      choose("Stay White"),
    ],
    stones: "h8 h9 h7 i9 d4",
    black: "Player 1",
  },
  {
    opening: "Taraguchi-10",
    steps: [
      ...FOUR_WITH_SWAPS,
      choose("Offer ten moves"),
      ...offers([3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((row) => `g${row}`)),
      KEEP,
    ],
    stones: "h8 h9 h7 i9 g8",
    black: "Player 2",
  },
];
