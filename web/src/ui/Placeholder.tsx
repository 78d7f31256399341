import { t } from "../i18n";
import { goTo } from "../route";
import { Button } from "./buttons";
import "./placeholder.css";

interface Props {
  /** Without one, the screen is still loading. */
  message?: string | undefined;
  /** Where to go on from a message. */
  wayOut?: "library" | "puzzles";
}

/** Stands in for a screen that is loading, or that has only a message to show. */
export function Placeholder({ message, wayOut }: Props) {
  const labels = { library: t().nav.library, puzzles: t().puzzles.all };
  return (
    <main class="waiting">
      <h1>{message ?? t().opening.reading}</h1>
      {message && wayOut && <Button label={labels[wayOut]} onClick={() => goTo(wayOut)} />}
    </main>
  );
}
