/** Small things that the puzzle screens share. */
import { range } from "../board/geometry";
import { describeFailure, t } from "../i18n";
import type { Failure } from "../i18n/wording";
import { Placeholder } from "../ui/Placeholder";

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

export function Waiting({ failure, message }: { failure?: Failure; message?: string }) {
  return <Placeholder message={failure ? describeFailure(failure) : message} wayOut="puzzles" />;
}
