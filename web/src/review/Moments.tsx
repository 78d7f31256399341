import { useEffect, useRef } from "preact/hooks";
import type { ReviewedTurn } from "../generated/wire";
import { t } from "../i18n";
import { type Cursor, centreOnCurrent } from "../position/MoveList";
import { StoneIcon } from "../ui/StoneIcon";
import { GradeIcon } from "./grades";

interface Props {
  judged: Map<number, ReviewedTurn>;
  /** The steps of the moments, in order. */
  steps: number[];
  done: boolean;
  cursor: Cursor;
}

/** The turns that mattered, each one tap away. */
export function Moments({ judged, steps, done, cursor }: Props) {
  const text = t().review;
  const list = useRef<HTMLElement>(null);
  useEffect(() => centreOnCurrent(list.current), [cursor.at, done]);
  const chip = (step: number, { number, color, grade }: ReviewedTurn) => (
    <button
      key={step}
      type="button"
      aria-label={t().moves.name(number, color, text.grades[grade])}
      aria-current={step === cursor.at}
      onClick={() => cursor.goTo(step)}
    >
      <StoneIcon color={color} />
      {number}
      <GradeIcon grade={grade} />
      {text.grades[grade]}
    </button>
  );
  return (
    <nav class="moments" aria-label={text.moments} ref={list}>
      {[...judged].map(([step, turn]) => steps.includes(step) && chip(step, turn))}
      {steps.length === 0 && <p class="muted">{done ? text.noMoments : text.seeking}</p>}
    </nav>
  );
}
