import { useSignalEffect } from "@preact/signals";
import { type Aim, forgetTap } from "../board/aim";
import { Rings } from "../board/layers";
import type { Point } from "../generated/wire";
import { openingOnBoard } from "../opening/onBoard";
import { PlayableBoard } from "../position/PlayableBoard";
import { settings } from "../settings";
import type { TableScene } from "./scene";

export function PlayBoard({ table, state, aim }: TableScene & { aim: Aim }) {
  const { lookingBackAt } = table;
  const live = lookingBackAt.value === null;
  const objection = live ? table.objection.value : null;
  const opening = live ? openingOnBoard(state, objection) : undefined;

  useSignalEffect(() => {
    table.positionKey.value;
    lookingBackAt.value;
    forgetTap(aim);
  });

  // Out of turn, a player is told why not; but not while the computer thinks, nor a spectator.
  const watches = state.seats.black.kind === "remote" && !state.me;
  const choose = (point: Point) => {
    if (!live) lookingBackAt.value = null;
    else if (!state.thinking && !watches) void table.act({ type: "place", point });
  };

  return (
    <PlayableBoard
      size={state.variant.size}
      setup={state.setup.stones}
      moves={state.moves.slice(0, lookingBackAt.value ?? undefined)}
      numbered={settings.value.moveNumbers || !!state.opening?.step}
      winningLine={(live && state.outcome?.line) || []}
      fouls={live ? state.forbidden : []}
      explained={objection && "foul" in objection ? objection.foul : null}
      placing={live && state.can.place ? state.to_move : undefined}
      aim={aim}
      onChoose={choose}
      {...opening}
    >
      <Rings points={live ? state.hint : []} tone="hint" />
    </PlayableBoard>
  );
}
