/** The choices of an opening, in words. */
import type { Decision, OpeningState } from "../generated/wire";
import { t } from "../i18n";

export function describeDecision(decision: Decision, name: string): string {
  const text = t().guide.decisions;
  switch (decision.kind) {
    case "took":
      return (decision.swapped ? text.swapped : text.stayed)(name, decision.color);
    case "branched":
      return text[decision.branch](name);
    case "named":
      return text.named(name, decision.count);
    case "kept":
      return text.kept(name, decision.point);
  }
}

/** The last choice, for as long as it is news: the chooser may have added a stone since. */
export function recentDecision(opening: OpeningState | null, moveCount: number) {
  const decision = opening?.decisions.at(-1);
  return decision && moveCount <= decision.stones + 1 ? decision : undefined;
}
