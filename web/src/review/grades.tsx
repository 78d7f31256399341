import { translateTo } from "../board/geometry";
import type { Grade, Point, ReviewedTurn } from "../generated/wire";

const GLYPHS: Record<Grade, string> = {
  only_defence: "!",
  best: "★",
  good: "✓",
  forced: "=",
  lost: "–",
  opening: "•",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
  missed_win: "✕",
  losing_move: "??",
};

/** Advice in a lost position only shows a longer defence, which is nothing to practise. */
export const isError = ({ advice, grade }: ReviewedTurn): boolean =>
  advice !== null && grade !== "lost";

export const isNotable = (turn: ReviewedTurn): boolean => turn.moment || isError(turn);

export function GradeIcon({ grade }: { grade: Grade }) {
  return <span class={`grade-icon grade-${grade}`} data-glyph={GLYPHS[grade]} aria-hidden="true" />;
}

/** A layer: the grade's icon on the shoulder of a stone. */
export function GradeBadge({ grade, point }: { grade: Grade; point: Point }) {
  return (
    <g class={`grade-badge grade-${grade}`} transform={`${translateTo(point)} translate(38 -38)`}>
      <circle r={31} />
      <text>{GLYPHS[grade]}</text>
    </g>
  );
}
