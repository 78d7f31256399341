import { apiUrl, useAnswer } from "../api";
import type { GameView, Source } from "../generated/wire";
import { describeFailure, t } from "../i18n";
import { goTo } from "../route";
import { Button } from "../ui/buttons";
import { Review } from "./Review";
import { useReview } from "./useReview";

/** Reviews the game of the library, or the link, that the address names. */
export function ReviewScreen({ params }: { params: Record<string, string> }) {
  const source: Source = params.link ? { link: params.link } : { game: Number(params.id) || 0 };
  const view = useAnswer<GameView>(apiUrl("view", source));
  const progress = useReview(source);
  const { game } = progress;
  if (view.value && game && game.moves.length > 0) {
    const opensAt = Number(params.move) || undefined;
    return <Review {...{ source, game, progress, opensAt }} view={view.value} />;
  }
  const failure = view.failure ?? progress.failure;
  const trouble = failure ? describeFailure(failure) : game?.moves.length === 0 && t().review.empty;
  return (
    <main class="waiting">
      <h1>{trouble || t().opening.reading}</h1>
      {trouble && <Button label={t().nav.library} onClick={() => goTo("library")} />}
    </main>
  );
}
