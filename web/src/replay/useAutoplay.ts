import { useEffect, useState } from "preact/hooks";
import type { Cursor } from "../position/MoveList";

const STEP_MS = 800;

/** Steps the cursor on by itself, from the start if it is at the end. */
export function useAutoplay({ at, last, goTo }: Cursor) {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (at >= last) setPlaying(false);
    const timer = playing && at < last ? setTimeout(() => goTo(at + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [playing, at, last]);
  const toggle = () => {
    if (!playing && at >= last) goTo(0);
    setPlaying(!playing && last > 0);
  };
  return { playing, toggle, stop: () => setPlaying(false) };
}
