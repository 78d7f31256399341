import type { Stone } from "../generated/wire";
import { GhostStones, Labels } from "./layers";
import "./line-ghosts.css";

/** A line of play that has not happened, as numbered stones that the board shows through. */
export function LineGhosts({ stones }: { stones: readonly Stone[] }) {
  const numbers = stones.map(({ point, color }, index) => ({
    point,
    on: color,
    text: `${index + 1}`,
  }));
  return (
    <g class="line-ghosts">
      <GhostStones stones={stones} />
      <Labels labels={numbers} />
    </g>
  );
}
