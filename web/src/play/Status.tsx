import type { ComponentChildren } from "preact";
import type { Aim } from "../board/aim";
import type { Point } from "../generated/wire";
import { t } from "../i18n";
import { describeDecision, recentDecision } from "../opening/decisions";
import { stonesPerTurn } from "../position/names";
import { turnsOf } from "../position/position";
import { Button } from "../ui/buttons";
import { StoneIcon } from "../ui/StoneIcon";
import { nameOf, type TableScene } from "./scene";

interface Props {
  scene: TableScene;
  aim: Aim;
  afterGame: ComponentChildren;
}

/** Whose turn it is or how the game ended, and the last move. A screen reader reads each change. */
export function Status({ scene, aim, afterGame }: Props) {
  const { state, table } = scene;
  const { outcome } = state;
  const shown = table.lookingBackAt.value;
  const tapped = aim.value?.by === "touch" ? aim.value.point : undefined;
  const headline =
    shown === null ? headlineOf(scene, tapped) : t().status.lookingBack(shown, state.moves.length);
  const backToGame = () => {
    table.lookingBackAt.value = null;
  };
  return (
    <div class={outcome ? "status over" : "status"}>
      <StoneIcon color={outcome ? (outcome.winner ?? "both") : state.acting} />
      <div role="status">
        <strong class={state.thinking || state.hinting ? "busy" : undefined}>{headline}</strong>
        <small>{detailsOf(scene).join(" · ")}</small>
      </div>
      {shown !== null && <Button label={t().status.backToGame} onClick={backToGame} />}
      {shown === null && outcome && afterGame && <span class="after-game">{afterGame}</span>}
    </div>
  );
}

function headlineOf(scene: TableScene, tapped: Point | undefined): string {
  const { state } = scene;
  const { status, result } = t();
  if (state.outcome) {
    const { winner } = state.outcome;
    return winner && winner === state.me ? status.youWon : result.verdict(winner);
  }
  if (state.thinking) return status.thinking;
  if (state.hinting) return status.hinting;
  const severalStones = stonesPerTurn(state.variant.rule) > 1;
  const parts = [
    tapped ? status.tapAgain(tapped) : whoseTurn(scene),
    severalStones && status.stonesLeft(state.stones_left),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** In an opening a player places stones of both colours, so it is the player who is named. */
function whoseTurn({ state: { acting, me, opening }, seatLabel }: TableScene): string {
  const { status } = t();
  if (acting === me) return status.yourTurn;
  return opening?.step ? status.turnOf(seatLabel(acting).name) : status.toMove(acting);
}

function detailsOf(scene: TableScene): string[] {
  const { moves, outcome, hint, opening } = scene.state;
  const text = t().moves;
  const count = moves.length > 0 ? text.number(moves.length) : text.none;
  if (outcome) return [t().result.reason(outcome), count];
  const decision = recentDecision(opening, moves.length);
  const news = decision ? describeDecision(decision, nameOf(scene, decision.by)) : count;
  const turn = turnsOf(moves).at(-1);
  const played = turn?.moves.map(({ point }) => point ?? text.pass) ?? [];
  const isLatest = decision?.stones !== moves.length;
  const last = turn && isLatest ? [text.last(turn.color, played.join(" "))] : [];
  return [news, ...last, ...(hint.length > 0 ? [t().status.hint(hint)] : [])];
}
