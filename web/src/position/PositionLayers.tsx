import { Labels, LastMove, Rings, Rows, Stones } from "../board/layers";
import type { Move, Point, Stone } from "../generated/wire";
import { pointsOf, stonesOf, turnsOf } from "./position";

interface Props {
  setup: readonly Stone[];
  moves: readonly Move[];
  numbered: boolean;
  winningLine: readonly Point[];
  /** Points that the caller writes on, which are left bare. */
  labelled?: readonly Point[];
}

/** The layers that every game has: its stones, their numbers, the last turn and the winning row. */
export function PositionLayers({ setup, moves, numbered, winningLine, labelled = [] }: Props) {
  const lastTurn = pointsOf(turnsOf(moves).at(-1)?.moves ?? []);
  const numbers = moves.flatMap(({ point, color }, index) =>
    point && !labelled.includes(point)
      ? { point, on: color, text: `${index + 1}`, highlighted: lastTurn.includes(point) }
      : [],
  );
  // The winning row passes under numbered stones, so that the numbers can still be read.
  return (
    <>
      {numbered && <Rows rows={[winningLine]} tone="win" />}
      <Stones stones={stonesOf(setup, moves)} />
      <Rings points={winningLine} tone="win" />
      {!numbered && <Rows rows={[winningLine]} tone="win" />}
      {numbered ? (
        <Labels labels={numbers} />
      ) : (
        <LastMove points={lastTurn.filter((point) => !labelled.includes(point))} />
      )}
    </>
  );
}
