/** What can be drawn on a `Board`. Each layer is independent, and draws nothing when empty. */
import type { Color, Point, Stone } from "../generated/wire";
import { positionOf, STEP, translateTo } from "./geometry";
import "./layers.css";

const STONE_RADIUS = 46.5;

export function Stones({ stones }: { stones: readonly Stone[] }) {
  // Shadows are a pass of their own, so that none falls on a neighbouring stone.
  return (
    <>
      <g class="shadows">
        {stones.map(({ point }) => (
          <circle key={point} transform={translateTo(point)} cx={3} cy={6} r={53} />
        ))}
      </g>
      <g class="stones">
        {stones.map(({ point, color }) => (
          <circle
            key={point}
            class={color}
            data-point={point}
            transform={translateTo(point)}
            r={STONE_RADIUS}
          />
        ))}
      </g>
    </>
  );
}

export interface Label {
  point: Point;
  text: string;
  /** The stone that it is written on; none for the bare wood. */
  on: Color | undefined;
  highlighted?: boolean;
}

/** Move numbers, or a record's own letters. */
export function Labels({ labels }: { labels: readonly Label[] }) {
  return (
    <g class="labels">
      {labels.map(({ point, text, on, highlighted }) => (
        <g key={point} class={`on-${on ?? "wood"}`} transform={translateTo(point)}>
          {!on && <circle r={36} />}
          <text class={highlighted ? "highlighted" : undefined} font-size={labelSize(text)}>
            {text}
          </text>
        </g>
      ))}
    </g>
  );
}

const labelSize = (text: string) => (text.length < 3 ? 46 : Math.max(20, 112 / text.length));

export function LastMove({ points }: { points: readonly Point[] }) {
  return (
    <g class="last-move">
      {points.map((point) => (
        <circle key={point} data-point={point} transform={translateTo(point)} r={12} />
      ))}
    </g>
  );
}

export function ForbiddenPoints({ points }: { points: readonly Point[] }) {
  return (
    <g class="forbidden">
      {points.map((point) => (
        <path
          key={point}
          data-point={point}
          transform={translateTo(point)}
          d="M-17-17 17 17M17-17-17 17"
        />
      ))}
    </g>
  );
}

type Tone = "win" | "foul" | "hint" | "offer";

export function Rings({ points, tone }: { points: readonly Point[]; tone: Tone }) {
  return (
    <g class={`rings ${tone}`}>
      {points.map((point) => (
        <circle key={point} data-point={point} transform={translateTo(point)} r={STONE_RADIUS} />
      ))}
    </g>
  );
}

/** A stroke through each row of points, from its first to its last. */
export function Rows({ rows, tone }: { rows: readonly (readonly Point[])[]; tone: Tone }) {
  return (
    <g class={`rows ${tone}`}>
      {rows.map((row) => {
        const corners = row.map(positionOf).map(({ x, y }) => `${x} ${y}`);
        return (
          corners.length > 1 && <path key={row.join()} d={`M${corners.join("L")}`} pathLength={1} />
        );
      })}
    </g>
  );
}

export function GhostStones({ stones, small }: { stones: readonly Stone[]; small?: boolean }) {
  return (
    <g class="ghosts">
      {stones.map(({ point, color }) => (
        <circle
          key={point}
          class={color}
          transform={translateTo(point)}
          r={small ? 26 : STONE_RADIUS}
        />
      ))}
    </g>
  );
}

/** Four corners round the point that is being aimed at. */
export function Marker({ point }: { point: Point }) {
  return (
    <path
      class="marker"
      data-point={point}
      transform={translateTo(point)}
      d="M-52-30v-22h22M30-52h22v22M52 30v22h-22M-30 52h-22v-22"
    />
  );
}

/** The row and the column of a point, which show where it is when a finger hides it. */
export function Crosshair({ point, size }: { point: Point; size: number }) {
  const { x, y } = positionOf(point);
  const extent = STEP * (size - 1);
  return <path class="crosshair" d={`M0 ${y}h${extent}M${x} 0v${-extent}`} />;
}
