import { AimLayer, useAim } from "../board/aim";
import { Board } from "../board/Board";
import { BoardInput } from "../board/BoardInput";
import { GhostStones, Labels } from "../board/layers";
import type { Branch, Point, Step } from "../generated/wire";
import { t } from "../i18n";
import { PositionLayers } from "../position/PositionLayers";
import { colorsByPoint, stonesOf } from "../position/position";
import { settings } from "../settings";
import { choicesAt, positionAfter, textsAt } from "./steps";

interface Props {
  size: number;
  /** From the start to the step that is shown. */
  steps: readonly Step[];
  winningLine: readonly Point[];
  onFollow: (branch: Branch) => void;
}

export function ReplayBoard({ size, steps, winningLine, onFollow }: Props) {
  const aim = useAim();
  const { setup, moves } = positionAfter(steps);
  const colors = colorsByPoint(stonesOf(setup, moves));
  const step = steps.at(-1);
  const [texts, choices] = [textsAt(step), choicesAt(step)];
  const branchAt = (point: Point) => step?.branches.find(({ move }) => move?.point === point);

  const input = (
    <BoardInput
      size={size}
      aim={aim}
      describe={(point) =>
        [t().board.contents[colors.get(point) ?? "empty"], texts.get(point)].join(" ").trim()
      }
      needsSecondTap={() => false}
      onChoose={(point) => {
        const branch = branchAt(point);
        if (branch) onFollow(branch);
      }}
    />
  );
  return (
    <Board size={size} overlay={input}>
      <PositionLayers
        setup={setup}
        moves={moves}
        numbered={settings.value.moveNumbers}
        winningLine={winningLine}
        labelled={[...texts.keys()]}
      />
      <GhostStones stones={choices.filter(({ point }) => !texts.has(point))} small />
      <Labels
        labels={[...texts].map(([point, text]) => ({ point, text, on: colors.get(point) }))}
      />
      <AimLayer aim={aim} size={size} ghostAt={(point) => branchAt(point)?.move?.color} />
    </Board>
  );
}
