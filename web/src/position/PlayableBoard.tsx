import type { ComponentChildren } from "preact";
import { type Aim, AimLayer } from "../board/aim";
import { Board } from "../board/Board";
import { BoardInput } from "../board/BoardInput";
import { Callout } from "../board/Callout";
import { ForbiddenPoints, Rings, Rows } from "../board/layers";
import type { Color, Foul, Move, Point, Stone } from "../generated/wire";
import { t } from "../i18n";
import { settings } from "../settings";
import { PositionLayers } from "./PositionLayers";
import { colorsByPoint, stonesOf } from "./position";

const stonesMaking = ({ point, shapes }: Foul): Point[] =>
  [...new Set(shapes.flat())].filter((other) => other !== point);

interface Props {
  size: number;
  setup: readonly Stone[];
  moves: readonly Move[];
  numbered: boolean;
  winningLine: readonly Point[];
  fouls: readonly Foul[];
  /** The forbidden point to explain. Without one, a trap among `fouls` is explained. */
  explained: Foul | null | undefined;
  /** The colour of the stone that the player may place now, if any. */
  placing: Color | undefined;
  aim: Aim;
  onChoose: (point: Point) => void;
  /** Further layers, such as a hint. */
  children?: ComponentChildren;
}

/** A board to place stones on, with Renju's forbidden points marked and explained. */
export function PlayableBoard(props: Props) {
  const { size, setup, moves, numbered, winningLine, fouls, placing, aim } = props;
  const colors = colorsByPoint(stonesOf(setup, moves));
  const forbidden = fouls.map(({ point }) => point);
  const foul = props.explained ?? fouls.find(({ trap }) => trap);

  const contents = (point: Point) =>
    colors.get(point) ?? (forbidden.includes(point) ? "forbidden" : "empty");
  const stoneAt = (point: Point) =>
    colors.has(point) || (placing === "black" && forbidden.includes(point)) ? undefined : placing;

  const overlay = (
    <>
      <BoardInput
        size={size}
        aim={aim}
        describe={(point) => t().board.contents[contents(point)]}
        needsSecondTap={(point) => settings.value.confirmTaps && stoneAt(point) !== undefined}
        onChoose={props.onChoose}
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
      <PositionLayers setup={setup} moves={moves} numbered={numbered} winningLine={winningLine} />
      <Rings points={foul ? stonesMaking(foul) : []} tone="foul" />
      <ForbiddenPoints points={forbidden} />
      {props.children}
      <AimLayer aim={aim} size={size} ghostAt={stoneAt} />
    </Board>
  );
}
