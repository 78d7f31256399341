import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { columnName, positionOf, range, STEP, starPoints } from "./geometry";
import "./board.css";

interface Props {
  size: number;
  /** A thumbnail has no coordinates and no grain. */
  thumbnail?: boolean;
  /** The layers, lowest first: see `layers.tsx`. */
  children?: ComponentChildren;
  /** HTML laid over the points, such as `BoardInput` or a `Callout`. */
  overlay?: ComponentChildren;
}

/** The wood and its lines. Everything on it is a layer passed in by the caller. */
export function Board({ size, thumbnail = false, children, overlay }: Props) {
  const gutter = STEP * size * (thumbnail ? 0.012 : 0.041);
  const margin = STEP / 2 + gutter;
  const extent = STEP * (size - 1);
  const span = extent + 2 * margin;
  const surface = useMemo(
    () => (
      <>
        <Lines size={size} />
        {!thumbnail && <Coordinates size={size} distance={margin - gutter * 0.58} />}
      </>
    ),
    [size, thumbnail, margin, gutter],
  );
  return (
    <div class={thumbnail ? "board thumbnail" : "board"} style={{ "--span": `${span}px` }}>
      <svg viewBox={`${-margin} ${-extent - margin} ${span} ${span}`} aria-hidden="true">
        {surface}
        {children}
      </svg>
      {overlay && (
        <div class="board-overlay" style={{ inset: `${(100 * gutter) / span}%` }}>
          {overlay}
        </div>
      )}
    </div>
  );
}

function Lines({ size }: { size: number }) {
  const extent = STEP * (size - 1);
  const inner = range(size - 2)
    .map((index) => STEP * (index + 1))
    .map((offset) => `M${offset} 0v${-extent}M0 ${-offset}h${extent}`);
  return (
    <g class="lines">
      <path d={inner.join("")} />
      <rect y={-extent} width={extent} height={extent} />
      {starPoints(size).map((point) => {
        const { x, y } = positionOf(point);
        return <circle key={point} cx={x} cy={y} r={8} />;
      })}
    </g>
  );
}

function Coordinates({ size, distance }: { size: number; distance: number }) {
  return (
    <g class="coordinates">
      {range(size).map((index) => (
        <g key={index}>
          <text x={index * STEP} y={distance}>
            {columnName(index)}
          </text>
          <text x={-distance} y={-index * STEP}>
            {index + 1}
          </text>
        </g>
      ))}
    </g>
  );
}
