import type { Move, Point, Shape, Step, Stone } from "../generated/wire";
import { stonesOf } from "../position/position";

const SHAPES: Record<Shape, string> = { triangle: "△", circle: "○", square: "□", cross: "✕" };

export const movesIn = (steps: readonly Step[]): Move[] => steps.flatMap(({ move }) => move ?? []);

/** The board after these steps. A move whose stone was later rubbed out keeps its number only. */
export function positionAfter(steps: readonly Step[]): { setup: Stone[]; moves: Move[] } {
  const setup = new Map<Point, Stone>();
  const moves: Move[] = [];
  const clear = (point: Point) => {
    setup.delete(point);
    for (const move of moves) if (move.point === point) move.point = null;
  };
  for (const { changes, move } of steps) {
    for (const { point, color } of changes) {
      clear(point);
      if (color) setup.set(point, { point, color });
    }
    if (move) moves.push({ ...move });
  }
  return { setup: [...setup.values()], moves };
}

/** The index of the step that makes the move with this number, from 1. */
export function stepOfMove(steps: readonly Step[], number: number): number {
  return steps.flatMap(({ move }, index) => (move ? index : []))[number - 1] ?? 0;
}

/** The step's marks and labels, as what is written on each point. */
export const textsAt = (step: Step | undefined): Map<Point, string> =>
  new Map([
    ...(step?.marks ?? []).map(({ point, shape }) => [point, SHAPES[shape]] as const),
    ...(step?.labels ?? []).map(({ point, text }) => [point, text] as const),
  ]);

/** The stones that can follow the step, if there is a choice. */
export const choicesAt = (step: Step | undefined): Stone[] =>
  stonesOf([], step?.branches.flatMap(({ move }) => move ?? []) ?? []);
