import { ArrowLeft, Eraser, Lightbulb } from "lucide-preact";
import { useAim } from "../board/aim";
import { LineGhosts } from "../board/LineGhosts";
import { Rings } from "../board/layers";
import type { Point, ReviewedTurn } from "../generated/wire";
import { t } from "../i18n";
import { BoardScreen } from "../position/BoardScreen";
import { PlayableBoard } from "../position/PlayableBoard";
import { colorsByPoint, stonesOf } from "../position/position";
import { Button } from "../ui/buttons";
import { useShortcuts } from "../ui/useShortcuts";
import { Comment, RemarkLayers, sentence } from "./Comment";
import { nextMomentAction } from "./Looking";
import type { Scene } from "./scene";
import { type Attempt, useRetry } from "./useRetry";

interface Props {
  scene: Scene;
  turn: ReviewedTurn;
}

/** "Try again": the position before an error, with the answer hidden. */
export function Trying({ scene, turn }: Props) {
  const text = t().review;
  const { game, earlier } = scene;
  const attempt = useRetry(scene.source, turn);
  const { stones, judgement, judging } = attempt;
  const aim = useAim();
  const back = () => scene.setMode("played");
  useShortcuts({ Escape: back, t: attempt.clear });

  const taken = colorsByPoint(stonesOf(game.setup.stones, earlier));
  const board = (
    <PlayableBoard
      size={game.variant.size}
      setup={game.setup.stones}
      moves={[...earlier, ...stones.map((point) => ({ point, color: turn.color }))]}
      numbered={false}
      winningLine={judgement?.remark.code === "completes" ? judgement.remark.row : []}
      fouls={judgement ? [] : attempt.fouls}
      explained={attempt.refused}
      placing={judging ? undefined : turn.color}
      aim={aim}
      onChoose={(point) => judging || taken.has(point) || attempt.choose(point)}
    >
      {stones.length === 0 && <Rings points={turn.stones} tone="foul" />}
      {judgement && <RemarkLayers verdict={judgement} stones={stones} badge />}
      {judgement?.after === 0 && <LineGhosts stones={judgement.sequel} />}
    </PlayableBoard>
  );
  const tapped = aim.value?.by === "touch" ? aim.value.point : undefined;
  const clear = { icon: Eraser, label: text.another, onClick: attempt.clear };
  const next = nextMomentAction(scene);
  return (
    <BoardScreen board={board} head={scene.head}>
      {scene.graph}
      <AttemptComment {...{ scene, turn, attempt, tapped }} />
      {scene.moveList}
      <section class="toolbar four" aria-label={text.retry}>
        <Button
          look="tool"
          icon={Lightbulb}
          label={text.answer}
          onClick={() => scene.setMode("better")}
        />
        <Button look="tool" {...clear} disabled={stones.length === 0} />
        <Button look="tool" {...next} />
        <Button look="tool" icon={ArrowLeft} label={text.back} onClick={back} />
      </section>
    </BoardScreen>
  );
}

function AttemptComment(props: Props & { attempt: Attempt; tapped: Point | undefined }) {
  const { scene, turn, attempt, tapped } = props;
  const { stones, judgement, judging, repeated } = attempt;
  const text = t().review;
  const subtitle = tapped ? t().status.tapAgain(tapped) : stones.join(" ");
  if (!judgement) {
    const task = text.tasks[turn.advice?.gain.code ?? "improves"](turn.color);
    return (
      <Comment title={judging ? text.judging : t().status.toMove(turn.color)} subtitle={subtitle}>
        {stones.length > 0 && !judging ? text.secondStone : task}
      </Comment>
    );
  }
  const wrong = judgement.remark.code === "delays_win" ? text.slower : text.failed;
  const failed = repeated ? text.repeated : wrong;
  return (
    <Comment
      grade={judgement.grade}
      title={judgement.solved ? text.solved : failed}
      subtitle={subtitle}
      chance={{ color: turn.color, after: judgement.after }}
    >
      {sentence(judgement, turn.color, scene.game.variant.rule)}
    </Comment>
  );
}
