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
  /** Narrows the points where it may go. */
  isOpen?: (point: Point) => boolean;
  aim: Aim;
  onChoose: (point: Point) => void;
  /** Further layers, such as a hint. */
  children?: ComponentChildren;
  /** Layers beneath the stones, layers above the aim, and HTML above everything. */
  under?: ComponentChildren;
  over?: ComponentChildren;
  overlay?: ComponentChildren;
  /** Points that a layer writes on, which get no move number. */
  labelled?: readonly Point[];
  /** Points where aiming shows something of its own, so that a first tap always only aims. */
  previewed?: readonly Point[];
  /** What a screen reader says of the layers at a point. */
  remarksAt?: (point: Point) => string[];
}

/** A board to place stones on, with Renju's forbidden points marked and explained. */
export function PlayableBoard(props: Props) {
  const { size, setup, moves, numbered, winningLine, fouls, placing, aim } = props;
  const { labelled, previewed = [], remarksAt, isOpen = () => true } = props;
  const colors = colorsByPoint(stonesOf(setup, moves));
  const forbidden = fouls.map(({ point }) => point);
  const foul = props.explained ?? fouls.find(({ trap }) => trap);

  const contents = (point: Point) =>
    colors.get(point) ?? (forbidden.includes(point) ? "forbidden" : "empty");
  const isTaken = (point: Point) =>
    colors.has(point) || (placing === "black" && forbidden.includes(point));
  const stoneAt = (point: Point) => (isOpen(point) && !isTaken(point) ? placing : undefined);

  const overlay = (
    <>
      <BoardInput
        size={size}
        aim={aim}
        describe={(point) =>
          [t().board.contents[contents(point)], ...(remarksAt?.(point) ?? [])].join(", ")
        }
        needsSecondTap={(point) =>
          previewed.includes(point) || (settings.value.confirmTaps && stoneAt(point) !== undefined)
        }
        onChoose={props.onChoose}
      />
      {props.overlay}
      {foul && (
        <Callout size={size} about={foul.shapes.flat()} avoiding={[...colors.keys()]}>
          {foul.trap ? t().foul.trap(foul) : t().foul.explanation(foul, stonesMaking(foul))}
        </Callout>
      )}
    </>
  );
  return (
    <Board size={size} overlay={overlay}>
      {props.under}
      <Rows rows={foul?.shapes ?? []} tone="foul" />
      <PositionLayers
        setup={setup}
        moves={moves}
        numbered={numbered}
        winningLine={winningLine}
        labelled={labelled}
      />
      <Rings points={foul ? stonesMaking(foul) : []} tone="foul" />
      <ForbiddenPoints points={forbidden} />
      {props.children}
      <AimLayer
        aim={aim}
        size={size}
        ghostAt={(point) => (previewed.includes(point) ? undefined : stoneAt(point))}
      />
      {props.over}
    </Board>
  );
}
