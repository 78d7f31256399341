import { apiUrl, useAnswer } from "../api";
import type { GameView, Source } from "../generated/wire";
import { describeFailure } from "../i18n";
import { Placeholder } from "../ui/Placeholder";
import { Replay } from "./Replay";

/** Fetches a game of the library, or the one that a link carries. */
export function ReplayScreen({ source }: { source: Source }) {
  const { value, failure } = useAnswer<GameView>(apiUrl("view", source));
  if (value) return <Replay source={source} game={value} />;
  return <Placeholder message={failure && describeFailure(failure)} wayOut="library" />;
}
