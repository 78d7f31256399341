import type { Color, Rule, RuleInfo, TimeControl } from "../generated/wire";
import { t } from "../i18n";
import { catalogue } from "../play/session";

export const COLORS: readonly Color[] = ["black", "white"];

export const otherColor = (color: Color): Color => (color === "black" ? "white" : "black");

export const sizeName = (size: number): string => `${size}×${size}`;

export function levelName(level: number): string {
  const info = catalogue.value?.levels.find((known) => known.level === level);
  return info ? t().level(info) : `${level}`;
}

export const ruleInfo = (rule: Rule): RuleInfo | undefined =>
  catalogue.value?.rules.find((known) => known.rule === rule);

export function timeControlName(control: TimeControl): string {
  const { none, duration, eachMove } = t().clock;
  if (control.kind === "none") return none;
  const time = duration(control.seconds);
  if (control.kind === "per_move") return eachMove(time);
  return control.increment_seconds ? `${time} + ${duration(control.increment_seconds)}` : time;
}

export const stonesPerTurn = (rule: Rule): number => ruleInfo(rule)?.stones_per_turn ?? 1;
