import type { Point } from "../generated/wire";
import { indexesOf } from "./geometry";

interface Props {
  size: number;
  /** The points that it speaks of, which it is placed beside so as not to hide them. */
  about: readonly Point[];
  children: string;
}

/** A few words on the board. */
export function Callout({ size, about, children }: Props) {
  const columns = about.map((point) => indexesOf(point)[0]);
  const rows = about.map((point) => indexesOf(point)[1]);
  const [lowest, highest] = [Math.min(...rows), Math.max(...rows)];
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
