/** Reading a list of moves for display. Whether they were legal is the server's business. */
import type { Color, Move, Point, Stone } from "../generated/wire";

export interface NumberedMove extends Move {
  number: number;
}

export interface Turn {
  color: Color;
  moves: NumberedMove[];
}

/** Consecutive moves of one colour, grouped. */
export function turnsOf(moves: readonly Move[]): Turn[] {
  const turns: Turn[] = [];
  moves.forEach((move, index) => {
    if (turns.at(-1)?.color !== move.color) turns.push({ color: move.color, moves: [] });
    turns.at(-1)?.moves.push({ ...move, number: index + 1 });
  });
  return turns;
}

export const pointsOf = (moves: readonly Move[]): Point[] =>
  moves.flatMap(({ point }) => point ?? []);

export function stonesOf(setup: readonly Stone[], moves: readonly Move[]): Stone[] {
  return [...setup, ...moves.flatMap(({ point, color }) => (point ? { point, color } : []))];
}

export const colorsByPoint = (stones: readonly Stone[]): Map<Point, Color> =>
  new Map(stones.map(({ point, color }) => [point, color]));
