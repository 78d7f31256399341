import type { Point } from "../generated/wire";
import { indexesOf } from "./geometry";

interface Props {
  size: number;
  /** The points that it speaks of, which it is placed beside so as not to hide them. */
  about: readonly Point[];
  /** More points to leave in view, if that leaves it room. */
  avoiding?: readonly Point[];
  children: string;
}

/** The share of the board's height that it takes on a phone. */
const HEIGHT = 0.17;

function rowsSpanned(points: readonly Point[]): [lowest: number, highest: number] {
  const rows = points.map((point) => indexesOf(point)[1]);
  return [Math.min(...rows), Math.max(...rows)];
}

/** A few words on the board. */
export function Callout({ size, about, avoiding = [], children }: Props) {
  const columns = about.map((point) => indexesOf(point)[0]);
  const all = rowsSpanned([...about, ...avoiding]);
  const hasRoom = Math.max(all[0], size - 1 - all[1]) >= HEIGHT * size;
  const [lowest, highest] = hasRoom ? all : rowsSpanned(about);
  const percent = (cells: number) => (100 * cells) / size;
  const across = percent((Math.min(...columns) + Math.max(...columns) + 1) / 2);
  const edge =
    size - 1 - highest >= lowest
      ? { bottom: `${percent(highest + 1)}%` }
      : { top: `${percent(size - lowest)}%` };
  // Shifting by the same share of its own width keeps it inside the board at either side.
  const style = { ...edge, left: `${across}%`, transform: `translateX(${-across}%)` };
  return (
    <div class="callout" role="alert" style={style}>
      {children}
    </div>
  );
}
