import type { Rule, ThreatKind } from "../../generated/wire";

type Names = Record<ThreatKind, string>;

const OF_FIVE: Names = { open_three: "open three", four: "four", open_four: "open four" };

const BY_RULE: Partial<Record<Rule, Names>> = {
  four: { open_three: "open two", four: "three", open_four: "open three" },
  connect6: { ...OF_FIVE, four: "threat", open_four: "double threat" },
};

export const threatName = (kind: ThreatKind, rule: Rule): string =>
  (BY_RULE[rule] ?? OF_FIVE)[kind];
