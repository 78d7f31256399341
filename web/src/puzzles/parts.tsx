/** Small things that the puzzle screens share. */
import { range } from "../board/geometry";
import { describeFailure, t } from "../i18n";
import type { Failure } from "../i18n/wording";
import { goTo } from "../route";
import { Button } from "../ui/buttons";

export const DIFFICULTIES = [1, 2, 3, 4, 5];

export function Difficulty({ value }: { value: number }) {
  return (
    <span class="difficulty">
      <span class="pips">
        {range(DIFFICULTIES.length).map((index) => (
          <span key={index} class={index < value ? "filled" : undefined} />
        ))}
      </span>
      {t().puzzles.difficulties[value - 1]}
    </span>
  );
}

/** Stands in for a screen that is loading, or that has only a failure or a message to show. */
export function Waiting({ failure, message }: { failure?: Failure; message?: string }) {
  const said = failure ? describeFailure(failure) : message;
  return (
    <main class="waiting">
      <h1>{said ?? t().opening.reading}</h1>
      {said && <Button label={t().puzzles.all} onClick={() => goTo("puzzles")} />}
    </main>
  );
}
