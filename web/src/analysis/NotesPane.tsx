import { CaseUpper, Circle, Square, Triangle, X } from "lucide-preact";
import { t } from "../i18n";
import { Button } from "../ui/buttons";
import type { AnalysisProps } from "./props";
import { ratingSign, stepsShown, treeNodeShown } from "./view";

const MARKS = [
  ["triangle", Triangle],
  ["circle", Circle],
  ["square", Square],
  ["cross", X],
  ["letter", CaseUpper],
] as const;

const RATINGS = [
  [2, "brilliant"],
  [1, "good"],
  [-1, "dubious"],
  [-2, "bad"],
] as const;

/** The node's comment, the marks on its board, and the rating of its move. */
export function NotesPane({ study, view, coach }: AnalysisProps) {
  const text = t().analysis;
  const node = treeNodeShown(view);
  const rate = (rating: number) =>
    node?.move && study.edit({ type: "rate", rating: rating === node.rating ? 0 : rating });
  return (
    <section class="pane annotations" aria-label={text.panes.notes}>
      <div class="mark-tools">
        {MARKS.map(([name, icon]) => (
          <Button
            key={name}
            look="icon"
            icon={icon}
            label={text.tools[name]}
            pressed={coach.wishes.tool === name}
            onClick={() => coach.toggleTool(name)}
          />
        ))}
        {RATINGS.map(([rating, name]) => (
          <button
            key={name}
            type="button"
            class="button icon rating"
            title={text.ratings[name]}
            aria-label={text.ratings[name]}
            aria-pressed={rating === node?.rating}
            aria-disabled={!node?.move}
            onClick={() => rate(rating)}
          >
            {ratingSign(rating)}
          </button>
        ))}
      </div>
      <textarea
        class="input"
        aria-label={text.comment}
        placeholder={text.comment}
        value={study.draft.value ?? stepsShown(view).at(-1)?.comment}
        onInput={(event) => study.typeComment(event.currentTarget.value)}
        onBlur={() => study.saveComment()}
      />
    </section>
  );
}
