import { BookOpen, CircleCheck, CircleX, Lightbulb, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Aim, forgetTap, useAim } from "../board/aim";
import { GhostStones, Rings } from "../board/layers";
import type { PuzzleView } from "../generated/wire";
import { t } from "../i18n";
import { BoardScreen } from "../position/BoardScreen";
import { otherColor, stonesPerTurn } from "../position/names";
import { PlayableBoard } from "../position/PlayableBoard";
import { pointsOf } from "../position/position";
import { type Action, Button } from "../ui/buttons";
import { StoneIcon } from "../ui/StoneIcon";
import { useShortcuts } from "../ui/useShortcuts";
import { type Attempt, isMistake, isOver } from "./useAttempt";
import "./attempt.css";

interface Props {
  puzzle: PuzzleView;
  attempt: Attempt;
  head: ComponentChildren;
  /** One more tool, after the usual three. */
  tool: Action;
  /** The way on. */
  next: Action;
  children?: ComponentChildren;
}

/** What a puzzle and a step of the lesson share: the board, the verdict and the tools. */
export function AttemptScreen({ puzzle, attempt, head, tool, next, children }: Props) {
  const text = t().attempt;
  const { phase, hint, position, lookingAt } = attempt;
  const aim = useAim();
  useLayoutEffect(() => forgetTap(aim), [position, lookingAt]);

  const disabled = phase === "checking" || isOver(phase);
  const canHint = !disabled && !hint?.showsPoint;
  useShortcuts({
    h: canHint ? attempt.askForHint : undefined,
    u: isMistake(phase) ? attempt.takeBack : undefined,
    n: next.onClick,
  });

  return (
    <BoardScreen board={<AttemptBoard puzzle={puzzle} attempt={attempt} aim={aim} />} head={head}>
      <Feedback puzzle={puzzle} attempt={attempt} aim={aim} />
      {children}
      <section
        class={isOver(phase) ? "toolbar four" : "toolbar four unsolved"}
        aria-label={text.tools}
      >
        <Button
          look="tool"
          icon={Lightbulb}
          label={hint ? text.showMove : t().actions.hint}
          disabled={!canHint}
          onClick={attempt.askForHint}
        />
        <Button
          look="tool"
          icon={BookOpen}
          label={text.solution}
          disabled={disabled}
          onClick={attempt.giveUp}
        />
        <Button
          look="tool"
          icon={RotateCcw}
          label={t().actions.restart}
          disabled={phase === "start"}
          onClick={attempt.restart}
        />
        <Button look="tool" {...tool} />
        <Button look="primary" {...next} />
      </section>
    </BoardScreen>
  );
}

interface PartProps {
  puzzle: PuzzleView;
  attempt: Attempt;
  aim: Aim;
}

function AttemptBoard({ puzzle, attempt, aim }: PartProps) {
  const { phase, position, reached, lookingAt } = attempt;
  const live = lookingAt === undefined;
  const moves = position.moves.slice(0, lookingAt);
  const myTurn = live && (phase === "start" || phase === "right");
  const hint = myTurn ? attempt.hint : undefined;
  const pointed = hint?.showsPoint ? [hint.point] : [];
  const mistake = isMistake(phase) ? moves.slice(reached.moves.length).slice(0, 1) : [];
  const lostByFoul = position.outcome?.reason === "forbidden" ? position.forbidden[0] : undefined;
  return (
    <PlayableBoard
      size={puzzle.variant.size}
      setup={puzzle.stones}
      moves={moves}
      numbered={puzzle.goal !== "find_foul"}
      winningLine={(live && position.outcome?.line) || []}
      fouls={live ? position.forbidden : []}
      explained={live ? (attempt.foul ?? lostByFoul) : null}
      placing={myTurn ? puzzle.color : undefined}
      aim={aim}
      onChoose={attempt.choose}
    >
      <Rings points={pointsOf(mistake)} tone="foul" />
      <GhostStones stones={pointed.map((point) => ({ point, color: puzzle.color }))} />
      <Rings points={pointed} tone="hint" />
      <g class="hinted-stones">
        <Rings points={hint && !hint.showsPoint ? hint.stones : []} tone="hint" />
      </g>
    </PlayableBoard>
  );
}

/** How the last move fared, and what to do now. A screen reader reads each change. */
function Feedback({ puzzle, attempt, aim }: PartProps) {
  const { phase, reached } = attempt;
  const text = t().attempt;
  const tapped = aim.value?.by === "touch" ? aim.value.point : undefined;
  const isGood = phase === "right" || phase === "solved";
  const countsStones =
    stonesPerTurn(puzzle.variant.rule) > 1 && (phase === "start" || phase === "right");
  const headline = [
    tapped ? t().status.tapAgain(tapped) : text.headlines[phase],
    countsStones && t().status.stonesLeft(reached.stones_left),
  ];
  return (
    <div class={isOver(phase) ? "status attempt over" : "status attempt"}>
      {isGood && <CircleCheck class="good" />}
      {isMistake(phase) && <CircleX class="bad" />}
      {!isGood && !isMistake(phase) && <StoneIcon color={puzzle.color} />}
      <div role="status">
        <strong class={phase === "checking" ? "busy" : undefined}>
          {headline.filter(Boolean).join(" · ")}
        </strong>
        <small>{detailOf(puzzle, attempt)}</small>
      </div>
      {isMistake(phase) && <Button label={text.tryAgain} onClick={attempt.takeBack} />}
    </div>
  );
}

function detailOf(puzzle: PuzzleView, attempt: Attempt): string {
  const text = t().attempt;
  const { phase, hint, position, reached } = attempt;
  const lastMine = position.moves.findLastIndex(({ color }) => color === puzzle.color);
  const answer = pointsOf(position.moves.slice(lastMine + 1));
  const opponent = otherColor(puzzle.color);
  switch (phase) {
    case "checking":
      return "";
    case "loses":
      return text.provedLoss(opponent);
    case "unproved":
      return text.unproved(opponent, answer);
    case "wrong":
      return text.notThere;
    case "solved":
    case "shown":
      if (puzzle.grade && attempt.helped) return text.queued;
      if (puzzle.goal === "defend") return text.held(pointsOf(reached.moves));
      return reached.outcome ? t().result.reason(reached.outcome) : "";
    default:
      if (hint?.showsPoint) return t().status.hint([hint.point]);
      if (hint) return text.lookAt(hint.stones);
      if (answer.length > 0) return text.answered(opponent, answer);
      return text.goals[puzzle.goal](puzzle.color, puzzle.turns);
  }
}
