import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameState } from "../generated/wire";
import { playSound } from "../sound";

const offerCount = ({ opening }: GameState) => opening?.offers.length ?? 0;

/** A click for each new stone or offer, and a chime at the end. */
export function useGameSounds(state: GameState): void {
  const previous = useRef(state);
  useLayoutEffect(() => {
    const before = previous.current;
    previous.current = state;
    if (before.tag.game !== state.tag.game) return;
    const placed = state.moves.length > before.moves.length && state.moves.at(-1)?.point;
    if (placed || offerCount(state) > offerCount(before)) playSound("stone");
    if (state.outcome && !before.outcome) {
      const { winner } = state.outcome;
      const won = winner && winner === (state.me ?? winner);
      playSound(won ? "won" : "ended");
    }
  }, [state]);
}
