import type { Rule, ThreatKind } from "../../generated/wire";

type Names = Record<ThreatKind, string>;

const OF_FIVE: Names = { open_three: "活三", four: "冲四", open_four: "活四" };

const BY_RULE: Partial<Record<Rule, Names>> = {
  four: { open_three: "活二", four: "冲三", open_four: "活三" },
  connect6: { ...OF_FIVE, four: "单威胁", open_four: "双威胁" },
};

export const threatName = (kind: ThreatKind, rule: Rule): string =>
  (BY_RULE[rule] ?? OF_FIVE)[kind];
