import type { Color } from "../generated/wire";
import "./stone-icon.css";

/** A stone beside text. "both" is half of each colour, for a draw or a random choice. */
export function StoneIcon({ color }: { color: Color | "both" }) {
  return <span class={`stone-icon ${color}`} />;
}
