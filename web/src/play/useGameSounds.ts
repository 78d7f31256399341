import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameState } from "../generated/wire";
import { colorAgainstComputer } from "../position/names";
import { playSound } from "../sound";

/** A click for each new stone, and a chime at the end. */
export function useGameSounds(state: GameState): void {
  const previous = useRef(state);
  useLayoutEffect(() => {
    const before = previous.current;
    previous.current = state;
    if (before.tag.game !== state.tag.game) return;
    if (state.moves.length > before.moves.length && state.moves.at(-1)?.point) playSound("stone");
    if (state.outcome && !before.outcome) {
      const { winner } = state.outcome;
      const won = winner && winner === (colorAgainstComputer(state.seats) ?? winner);
      playSound(won ? "won" : "ended");
    }
  }, [state]);
}
