/** What the new-game dialog asks, remembered from one game to the next. */
import type { ColorChoice, NewGame, Opponent, Rule, TimeControl } from "../generated/wire";
import { t } from "../i18n";
import { oneOf, stored } from "../stored";

export const CLOCK_KINDS = ["none", "per_move", "total"] as const;
export const MOVE_SECONDS = [3, 5, 10, 15, 20, 30, 60, 120, 300];
export const GAME_SECONDS = [1, 2, 3, 5, 10, 15, 20, 30, 60, 90, 120].map(
  (minutes) => 60 * minutes,
);
export const INCREMENT_SECONDS = [0, 1, 2, 3, 5, 10, 15, 30];

export interface Choices {
  opponent: Opponent["kind"];
  rule: Rule;
  size: number;
  myColor: ColorChoice;
  level: number;
  clock: TimeControl["kind"];
  moveSeconds: number;
  gameSeconds: number;
  incrementSeconds: number;
}

export const isRule = (value: unknown): value is Rule => Object.hasOwn(t().rules, String(value));

export const lastChoices = stored<Choices>(
  "wuzi.new-game",
  {
    opponent: "computer",
    rule: "freestyle",
    size: 15,
    myColor: "black",
    level: 3,
    clock: "none",
    moveSeconds: 30,
    gameSeconds: 300,
    incrementSeconds: 3,
  },
  {
    opponent: oneOf(["computer", "person"]),
    rule: isRule,
    size: Number.isInteger,
    myColor: oneOf(["black", "white", "random"]),
    level: Number.isInteger,
    clock: oneOf(CLOCK_KINDS),
    moveSeconds: oneOf(MOVE_SECONDS),
    gameSeconds: oneOf(GAME_SECONDS),
    incrementSeconds: oneOf(INCREMENT_SECONDS),
  },
);

export function toNewGame(choices: Choices): NewGame {
  const { rule, size, level } = choices;
  const opponents: Record<Opponent["kind"], Opponent> = {
    person: { kind: "person" },
    computer: { kind: "computer", level, my_color: choices.myColor },
  };
  const clocks: Record<TimeControl["kind"], TimeControl> = {
    none: { kind: "none" },
    per_move: { kind: "per_move", seconds: choices.moveSeconds },
    total: {
      kind: "total",
      seconds: choices.gameSeconds,
      increment_seconds: choices.incrementSeconds,
    },
  };
  return {
    variant: { rule, size },
    opponent: opponents[choices.opponent],
    time_control: clocks[choices.clock],
  };
}
