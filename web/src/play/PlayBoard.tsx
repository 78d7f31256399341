import { useSignalEffect } from "@preact/signals";
import { type Aim, AimLayer } from "../board/aim";
import { Board } from "../board/Board";
import { BoardInput } from "../board/BoardInput";
import { Callout } from "../board/Callout";
import { ForbiddenPoints, Rings, Rows } from "../board/layers";
import type { Foul, GameState, Point } from "../generated/wire";
import { t } from "../i18n";
import { PositionLayers } from "../position/PositionLayers";
import { colorsByPoint, stonesOf } from "../position/position";
import { settings } from "../settings";
import { act, lookingBackAt, positionKey, triedFoul } from "./commands";

const stonesMaking = ({ point, shapes }: Foul): Point[] =>
  [...new Set(shapes.flat())].filter((other) => other !== point);

export function PlayBoard({ state, aim }: { state: GameState; aim: Aim }) {
  const { size } = state.variant;
  const live = lookingBackAt.value === null;
  const moves = state.moves.slice(0, lookingBackAt.value ?? undefined);
  const colors = colorsByPoint(stonesOf(state.setup.stones, moves));
  const fouls = live ? state.forbidden : [];
  const forbidden = fouls.map(({ point }) => point);
  const foul = (live && triedFoul.value) || fouls.find(({ trap }) => trap);

  // A point previewed in one position must not be confirmed in another.
  useSignalEffect(() => {
    positionKey.value;
    lookingBackAt.value;
    if (aim.peek()?.by === "touch") aim.value = null;
  });

  const contents = (point: Point) =>
    colors.get(point) ?? (forbidden.includes(point) ? "forbidden" : "empty");
  const isPlayable = (point: Point) => live && state.can.place && contents(point) === "empty";
  const choose = (point: Point) => {
    if (!live) lookingBackAt.value = null;
    else if (!state.thinking) void act({ type: "place", point });
  };

  const overlay = (
    <>
      <BoardInput
        size={size}
        aim={aim}
        describe={(point) => t().board.contents[contents(point)]}
        needsSecondTap={(point) => settings.value.confirmTaps && isPlayable(point)}
        onChoose={choose}
      />
      {foul && (
        <Callout size={size} about={foul.shapes.flat()}>
          {foul.trap ? t().foul.trap(foul) : t().foul.explanation(foul, stonesMaking(foul))}
        </Callout>
      )}
    </>
  );
  return (
    <Board size={size} overlay={overlay}>
      <Rows rows={foul?.shapes ?? []} tone="foul" />
      <PositionLayers
        setup={state.setup.stones}
        moves={moves}
        numbered={settings.value.moveNumbers}
        winningLine={(live && state.outcome?.line) || []}
      />
      <Rings points={foul ? stonesMaking(foul) : []} tone="foul" />
      <ForbiddenPoints points={forbidden} />
      <Rings points={live ? state.hint : []} tone="hint" />
      <AimLayer
        aim={aim}
        size={size}
        ghostAt={(point) => (isPlayable(point) ? state.to_move : undefined)}
      />
    </Board>
  );
}
