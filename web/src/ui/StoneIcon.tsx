import type { Color } from "../generated/wire";
import "./stone-icon.css";

/** A stone beside text. "both" is half of each colour, for a draw or a random choice. */
export function StoneIcon({ color }: { color: Color | "both" }) {
  return <span class={`stone-icon ${color}`} />;
}

/** An ornament for a place that has nothing to show yet. */
export function StonePair() {
  return (
    <div class="stone-pair">
      <StoneIcon color="black" />
      <StoneIcon color="white" />
    </div>
  );
}
