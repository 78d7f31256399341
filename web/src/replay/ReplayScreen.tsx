import { apiUrl, useAnswer } from "../api";
import type { GameView, Source } from "../generated/wire";
import { describeFailure, t } from "../i18n";
import { goTo } from "../route";
import { Button } from "../ui/buttons";
import { Replay } from "./Replay";

/** Fetches a game of the library, or the one that a link carries. */
export function ReplayScreen({ source }: { source: Source }) {
  const { value, failure } = useAnswer<GameView>(apiUrl("view", source));
  if (value) return <Replay source={source} game={value} />;
  return (
    <main class="waiting">
      <h1>{failure ? describeFailure(failure) : t().opening.reading}</h1>
      {failure && <Button label={t().nav.library} onClick={() => goTo("library")} />}
    </main>
  );
}
