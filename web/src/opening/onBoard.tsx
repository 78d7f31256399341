/** What the board shows of an opening's step: where the stone may go, and the fifth moves. */
import { Callout } from "../board/Callout";
import { columnName, indexesOf, STEP } from "../board/geometry";
import { GhostStones, Labels, Rings } from "../board/layers";
import type { GameState, Point, Zone } from "../generated/wire";
import { t } from "../i18n";
import type { Objection } from "../play/link";
import { pointsOf } from "../position/position";
import "./opening.css";

type Square = Exclude<Zone, { kind: "anywhere" }>;

/** Props for `PlayableBoard`, while the game is in its opening. */
export function openingOnBoard(
  { opening, variant, moves }: GameState,
  objection: Objection | null,
) {
  if (!opening?.step) return undefined;
  const { step } = opening;
  const { size } = variant;
  const zone = step.kind === "place" && step.zone.kind !== "anywhere" ? step.zone : undefined;
  const mirrored = objection && "sameAs" in objection ? objection : undefined;
  const pair = mirrored ? [mirrored.point, mirrored.sameAs] : [];
  const { offers } = opening;
  const isShaded = (point: Point) =>
    !!zone && isInSquare(point, zone, size) !== (zone.kind === "inside");
  return {
    isOpen: (point: Point) => !isShaded(point) && offers.includes(point) === (step.kind === "keep"),
    remarksAt: (point: Point) => [
      ...(isShaded(point) ? [t().guide.outOfZone] : []),
      ...(offers.includes(point) ? [t().guide.offered] : []),
    ],
    under: (
      <>
        {zone && <ZoneShade zone={zone} size={size} />}
        <Offers points={offers} />
        <Rings points={pair} tone="foul" />
      </>
    ),
    over: <OfferLetters points={offers} />,
    overlay: mirrored && (
      <Callout size={size} about={pair} avoiding={[...pointsOf(moves), ...offers]}>
        {t().guide.mirrored(mirrored.point, mirrored.sameAs)}
      </Callout>
    ),
  };
}

const isInSquare = (point: Point, { side }: Square, size: number) =>
  indexesOf(point).every((index) => Math.abs(index - (size - 1) / 2) < side / 2);

/** Dims the points where the stone may not go. */
function ZoneShade({ zone, size }: { zone: Square; size: number }) {
  const centre = (STEP * (size - 1)) / 2;
  const square = (side: number) => {
    const length = STEP * side;
    return `M${centre - length / 2} ${-centre - length / 2}h${length}v${length}h${-length}z`;
  };
  const edge = square(zone.side);
  return (
    <g class="zone" data-zone={`${zone.kind} ${zone.side}`}>
      <path class="shade" d={zone.kind === "inside" ? square(size - 0.4) + edge : edge} />
      <path class="edge" d={edge} />
    </g>
  );
}

function Offers({ points }: { points: readonly Point[] }) {
  return (
    <g class="offers">
      <GhostStones stones={points.map((point) => ({ point, color: "black" }))} />
      <Rings points={points} tone="offer" />
    </g>
  );
}

function OfferLetters({ points }: { points: readonly Point[] }) {
  const letter = (index: number) => columnName(index).toUpperCase();
  return (
    <Labels labels={points.map((point, index) => ({ point, on: "black", text: letter(index) }))} />
  );
}
