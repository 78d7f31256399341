import { type Signal, useSignal } from "@preact/signals";
import type { Color, Point } from "../generated/wire";
import { Crosshair, GhostStones, Marker } from "./layers";

/** The point that the player is about to choose, and what is pointing at it. */
export type Aim = Signal<{ point: Point; by: "mouse" | "touch" | "keyboard" } | null>;

export const useAim = (): Aim => useSignal<Aim["value"]>(null);

/** For when the position changes: a point previewed in one must not be confirmed in another. */
export function forgetTap(aim: Aim): void {
  if (aim.peek()?.by === "touch") aim.value = null;
}

interface Props {
  aim: Aim;
  size: number;
  /** The colour of the stone that choosing this point would place, if it would place one. */
  ghostAt: (point: Point) => Color | undefined;
}

/** A layer that follows the aim by itself, so that hovering redraws nothing else. */
export function AimLayer({ aim, size, ghostAt }: Props) {
  if (!aim.value) return null;
  const { point, by } = aim.value;
  const color = ghostAt(point);
  return (
    <g class={`aim ${by}`}>
      {by === "touch" && <Crosshair point={point} size={size} />}
      {color && <GhostStones stones={[{ point, color }]} />}
      {(color || by !== "mouse") && <Marker point={point} />}
    </g>
  );
}
