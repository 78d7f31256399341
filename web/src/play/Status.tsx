import type { Aim } from "../board/aim";
import type { GameState, Point } from "../generated/wire";
import { t } from "../i18n";
import { colorAgainstComputer, stonesPerTurn } from "../position/names";
import { turnsOf } from "../position/position";
import { reviewAction } from "../review/action";
import { Button } from "../ui/buttons";
import { StoneIcon } from "../ui/StoneIcon";
import { act, lookingBackAt } from "./commands";

/** Whose turn it is or how the game ended, and the last move. A screen reader reads each change. */
export function Status({ state, aim }: { state: GameState; aim: Aim }) {
  const { outcome } = state;
  const shown = lookingBackAt.value;
  const tapped = aim.value?.by === "touch" ? aim.value.point : undefined;
  const headline =
    shown === null ? headlineOf(state, tapped) : t().status.lookingBack(shown, state.moves.length);
  const backToGame = () => {
    lookingBackAt.value = null;
  };
  return (
    <div class={outcome ? "status over" : "status"}>
      <StoneIcon color={outcome ? (outcome.winner ?? "both") : state.to_move} />
      <div role="status">
        <strong class={state.thinking || state.hinting ? "busy" : undefined}>{headline}</strong>
        <small>{detailsOf(state).join(" · ")}</small>
      </div>
      {shown !== null && <Button label={t().status.backToGame} onClick={backToGame} />}
      {shown === null && outcome && (
        <span class="after-game">
          {state.moves.length > 0 && (
            <Button look="primary" {...reviewAction({ game: state.tag.game })} />
          )}
          {state.can.rematch && (
            <Button label={t().actions.rematch} onClick={() => act({ type: "rematch" })} />
          )}
        </span>
      )}
    </div>
  );
}

function headlineOf(state: GameState, tapped: Point | undefined): string {
  const { status, result } = t();
  const mine = colorAgainstComputer(state.seats);
  if (state.outcome) {
    const { winner } = state.outcome;
    return winner === mine ? status.youWon : result.verdict(winner);
  }
  if (state.thinking) return status.thinking;
  if (state.hinting) return status.hinting;
  const severalStones = stonesPerTurn(state.variant.rule) > 1;
  const turn = mine === state.to_move ? status.yourTurn : status.toMove(state.to_move);
  const parts = [
    tapped ? status.tapAgain(tapped) : turn,
    severalStones && status.stonesLeft(state.stones_left),
  ];
  return parts.filter(Boolean).join(" · ");
}

function detailsOf({ moves, outcome, hint }: GameState): string[] {
  const text = t().moves;
  const count = moves.length > 0 ? text.number(moves.length) : text.none;
  if (outcome) return [t().result.reason(outcome), count];
  const turn = turnsOf(moves).at(-1);
  const played = turn?.moves.map(({ point }) => point ?? text.pass) ?? [];
  const last = turn ? [text.last(turn.color, played.join(" "))] : [];
  return [count, ...last, ...(hint.length > 0 ? [t().status.hint(hint)] : [])];
}
