import type { Point } from "../generated/wire";

/** The distance between two lines, in SVG units. */
export const STEP = 100;

const LETTER_A = "a".charCodeAt(0);

export const columnName = (column: number): string => String.fromCharCode(LETTER_A + column);

export const pointAt = (column: number, row: number): Point => `${columnName(column)}${row + 1}`;

export function indexesOf(point: Point): [column: number, row: number] {
  return [point.charCodeAt(0) - LETTER_A, Number(point.slice(1)) - 1];
}

/** Where a point is drawn. The origin is a1, so that no layer needs to know the board's size. */
export function positionOf(point: Point): { x: number; y: number } {
  const [column, row] = indexesOf(point);
  return { x: column * STEP, y: -row * STEP };
}

export function translateTo(point: Point): string {
  const { x, y } = positionOf(point);
  return `translate(${x} ${y})`;
}

export const isOnBoard = (point: Point, size: number): boolean =>
  indexesOf(point).every((index) => index < size);

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The corner points and the centre that are dotted on a board, to help the eye. */
export function starPoints(size: number): Point[] {
  const middle = (size - 1) / 2;
  const hasCentre = Number.isInteger(middle);
  const centre = hasCentre ? [pointAt(middle, middle)] : [];
  if (size < 9) return centre;
  const inset = size < 13 ? 2 : 3;
  const dottedSides = hasCentre && size >= 19;
  const lines = [inset, size - 1 - inset, ...(dottedSides ? [middle] : [])];
  const crossings = lines.flatMap((column) => lines.map((row) => pointAt(column, row)));
  return dottedSides ? crossings : [...crossings, ...centre];
}
