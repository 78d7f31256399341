import type { Color, Opening } from "../../generated/wire";
import { colors } from "./game";

const within = (turns: number) => (turns <= 1 ? "next turn" : `within ${turns} turns`);

const solver = {
  label: "Solver",
  working: { proof: "Looking for a forced win…", defences: "Trying every move…" },
  unproved: { proof: "Nothing was proved", defences: "No winning threat was found" },
  unprovedNote: "There may still be a forced win that the solver did not find.",
  longer: "Try for a minute",
  proved: (winner: Color, turns: number) => `Proved: ${colors[winner]} wins ${within(turns)}`,
  starts: (line: string[]) => `It starts with ${line[0]}, and works against every defence.`,
  tryAny: (again: boolean): string =>
    again ? "Your move." : "Play any defence on the board to see it refuted.",
  refuted: (defence: string[], answer: string[]) =>
    answer.length > 0
      ? `${defence.join(" ")} is refuted by ${answer.join(" ")}.`
      : `${defence.join(" ")} does not hold.`,
  defend: "Try to defend",
  another: "Try another defence",
  line: "Show line",
  addLine: "Add to moves",
  holding: (points: string[]) => {
    if (points.length === 0) return "Proved: no move holds";
    if (points.length === 1) return `Every move but ${points[0]} loses`;
    return points.length <= 4
      ? `Every move but ${points.join(", ")} loses`
      : `Every move but the ${points.length} marked loses`;
  },
  mayHold: (count: number) =>
    `Out of time, with ${count} ${count === 1 ? "move" : "moves"} unrefuted`,
  threat: (winner: Color, turns: number, someHold: boolean) =>
    `${colors[winner]} threatens to win ${within(turns)}. Play any ${someHold ? "unmarked " : ""}move to see it refuted.`,
  threatLine: "Show the threat",
};

export const analysis = {
  open: "Analyse",
  saved: "Saved",
  saving: "Saving…",
  savedNote: "Every change is kept in My games.",
  opening: ({ code, name }: Opening) => `${name} (${code})`,
  bar: (black: number) => `Estimated win rate: Black ${black}%, White ${100 - black}%`,
  noEstimate: "No estimate",
  provedWin: (winner: Color) => `Proved win for ${colors[winner]}`,
  pane: "Show",
  panes: { engine: "Engine", tree: "Moves", notes: "Notes" },

  engine: "Engine",
  engineOff: "Switch the engine on to see the best moves and their win rates.",
  unplayable: "No game can have this position, so it cannot be analysed.",
  depth: (depth: number) => `depth ${depth}`,
  deeper: "Deeper",
  looksDecided: "It looks decided. Solve can try to prove it.",
  candidates: "Best moves",
  candidate: (point: string, percent: number) => `${point}, estimated ${percent}%. Show its line`,
  play: (point: string) => `Play ${point}`,
  moreLines: "Weigh more moves",
  fewerLines: "Weigh fewer moves",
  askHow: "Choose the move to ask about.",
  stopAsking: (point: string) => `Stop asking about ${point}`,
  excludeHow: "Choose the moves to leave out.",
  without: (points: string[]) => `Without ${points.join(", ")}`,
  includeAll: "Allow every move again",
  tools: {
    ask: "Ask",
    exclude: "Exclude",
    triangle: "Mark with a triangle",
    circle: "Mark with a circle",
    square: "Mark with a square",
    cross: "Mark with a cross",
    letter: "Mark with a letter",
  },
  tasks: { proof: "Solve", defences: "What holds?" },
  overlays: { threats: "Threats", heat: "Heat map" },
  points: {
    candidate: (percent: number) => `estimated ${percent}%`,
    heat: (percent: number) => `weight ${percent}`,
    holds: "holds",
    excluded: "excluded",
  },
  solver,

  noMoves: "Place stones for either side. Go back and play another move to make a variation.",
  noMove: "position",
  folded: "Choose it to see more variations",
  promote: "Make main line",
  delete: "Delete from here",
  deleted: "The branch is deleted.",
  undo: "Undo last change",
  comment: "Comment on this position",
  ratings: {
    brilliant: "Brilliant move",
    good: "Good move",
    dubious: "Dubious move",
    bad: "Bad move",
  },
  turn: {
    label: "Rotate, mirror or shift",
    anticlockwise: "Rotate left",
    clockwise: "Rotate right",
    left_right: "Mirror",
    top_bottom: "Flip",
    left: "Shift left",
    up: "Shift up",
    down: "Shift down",
    right: "Shift right",
  },
};
