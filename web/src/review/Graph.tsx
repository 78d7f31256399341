import type { ReviewedTurn } from "../generated/wire";
import { describeFailure, t } from "../i18n";
import type { Cursor } from "../position/MoveList";
import { isNotable } from "./grades";
import { isProved } from "./scene";
import type { Progress } from "./useReview";

/** A press this close to a marked turn means that turn: a finger is wider than a step. */
const SNAP_PIXELS = 9;

interface Props {
  judged: Map<number, ReviewedTurn>;
  progress: Progress;
  cursor: Cursor;
}

/** Black's chance at each step that is known, in order. */
function curveOf(judged: Props["judged"]): Map<number, number> {
  const curve = new Map<number, number>();
  for (const [step, { color, before, after }] of judged) {
    const forBlack = (chance: number) => (color === "black" ? chance : 100 - chance);
    curve.set(step - 1, forBlack(before)).set(step, forBlack(after));
  }
  return curve;
}

/** Black's chances rise from the bottom. It is a slider, which the move list's keys also work. */
export function Graph({ judged, progress, cursor }: Props) {
  const text = t().review;
  const { at, last, goTo } = cursor;
  const curve = curveOf(judged);
  const corners = [...curve].map(([step, chance]) => `${step} ${100 - chance}`).join("L");
  const from = last - judged.size;
  const proofs = [...curve].filter(
    ([step, chance]) => isProved(chance) && curve.get(step - 1) === chance,
  );
  const marked = [...judged].filter(([, turn]) => isNotable(turn));
  const left = (step: number) => `${(100 * step) / last}%`;

  const seek = (event: PointerEvent, snaps: boolean) => {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const exact = (last * (event.clientX - box.left)) / box.width;
    const pixelsTo = (step: number) => (Math.abs(step - exact) * box.width) / last;
    const near = marked.map(([step]) => step).filter((step) => pixelsTo(step) <= SNAP_PIXELS);
    const [nearest] = snaps ? near.sort((a, b) => pixelsTo(a) - pixelsTo(b)) : [];
    goTo(nearest ?? Math.max(0, Math.min(last, Math.round(exact))));
  };
  return (
    <div class="graph">
      <div
        class="graph-plot"
        role="slider"
        tabIndex={0}
        aria-label={text.graph}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={at}
        aria-valuetext={text.reading(at, curve.get(at))}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          seek(event, true);
        }}
        onPointerMove={(event) => {
          if (event.currentTarget.hasPointerCapture(event.pointerId)) seek(event, false);
        }}
      >
        <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
          {judged.size > 0 && (
            <>
              <rect class="for-white" x={from} width={judged.size} height={100} />
              <path class="for-black" d={`M${from} 100L${corners}V100Z`} />
            </>
          )}
          <path class="even" d={`M0 50H${last}`} />
          <path class="proofs" d={proofs.map(([step, y]) => `M${step} ${100 - y}h-1`).join("")} />
        </svg>
        <span class="graph-cursor" style={{ left: left(at) }} />
        {marked.map(([step, { grade }]) => (
          <span
            key={step}
            class={`graph-dot grade-${grade}`}
            style={{ left: left(step), bottom: `${curve.get(step)}%` }}
          />
        ))}
      </div>
      {progress.failure && !progress.done && (
        <p role="alert">{describeFailure(progress.failure)}</p>
      )}
      {!progress.failure && !progress.done && (
        <p
          role="progressbar"
          aria-label={text.title}
          aria-valuemax={last}
          aria-valuenow={judged.size}
        >
          {text.progress(judged.size, last)}
        </p>
      )}
    </div>
  );
}
