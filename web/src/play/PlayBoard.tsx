import { useSignalEffect } from "@preact/signals";
import type { Aim } from "../board/aim";
import { Rings } from "../board/layers";
import type { GameState, Point } from "../generated/wire";
import { PlayableBoard } from "../position/PlayableBoard";
import { settings } from "../settings";
import { act, lookingBackAt, positionKey, triedFoul } from "./commands";

export function PlayBoard({ state, aim }: { state: GameState; aim: Aim }) {
  const live = lookingBackAt.value === null;

  // A point previewed in one position must not be confirmed in another.
  useSignalEffect(() => {
    positionKey.value;
    lookingBackAt.value;
    if (aim.peek()?.by === "touch") aim.value = null;
  });

  const choose = (point: Point) => {
    if (!live) lookingBackAt.value = null;
    else if (!state.thinking) void act({ type: "place", point });
  };

  return (
    <PlayableBoard
      size={state.variant.size}
      setup={state.setup.stones}
      moves={state.moves.slice(0, lookingBackAt.value ?? undefined)}
      numbered={settings.value.moveNumbers}
      winningLine={(live && state.outcome?.line) || []}
      fouls={live ? state.forbidden : []}
      explained={live ? triedFoul.value : null}
      placing={live && state.can.place ? state.to_move : undefined}
      aim={aim}
      onChoose={choose}
    >
      <Rings points={live ? state.hint : []} tone="hint" />
    </PlayableBoard>
  );
}
