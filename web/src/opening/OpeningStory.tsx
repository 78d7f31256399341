import type { GameView } from "../generated/wire";
import { t } from "../i18n";
import { playersOf } from "../library/summary";
import { describeDecision } from "./decisions";

/** Who opened a recorded game and what was chosen, while `moveCount` is within its opening. */
export function OpeningStory({ game, moveCount }: { game: GameView; moveCount: number }) {
  const { opening } = game;
  const last = opening?.decisions.at(-1);
  if (!opening || !last || moveCount > last.stones) return null;
  const text = t().guide;
  const names = playersOf(game.info.players, game.summary);
  const made = opening.decisions.filter(({ stones }) => stones <= moveCount);
  const events = made.flatMap((decision) => [
    ...(decision.kind === "kept" ? [text.offers(opening.offers)] : []),
    describeDecision(decision, names[decision.by]),
  ]);
  return <p class="muted">{[text.opened(names[opening.opener]), ...events].join(" · ")}</p>;
}
