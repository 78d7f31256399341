import { range } from "../board/geometry";
import type { Rule, Variant } from "../generated/wire";
import { t } from "../i18n";
import { catalogue } from "../play/session";
import { type Option, Select } from "../ui/fields";
import { ruleInfo, sizeName } from "./names";

export const ruleOptions = (): Option<Rule>[] =>
  (catalogue.value?.rules ?? []).map(({ rule }) => ({ value: rule, label: t().rules[rule].name }));

/** The same board under another rule, or the nearest size that the rule allows. */
export function withRule({ size }: Variant, rule: Rule): Variant {
  const { min_size = size, max_size = size } = ruleInfo(rule) ?? {};
  return { rule, size: Math.max(min_size, Math.min(max_size, size)) };
}

interface Props {
  variant: Variant;
  onChange: (variant: Variant) => void;
}

export function SizeSelect({ variant, only, onChange }: Props & { only?: number[] | undefined }) {
  const { min_size = variant.size, max_size = variant.size } = ruleInfo(variant.rule) ?? {};
  const sizes = only ?? range(max_size + 1).slice(min_size);
  return (
    <Select
      label={t().newGame.size}
      options={sizes.map((size) => ({ value: size, label: sizeName(size) }))}
      value={variant.size}
      onChange={(size) => onChange({ ...variant, size })}
    />
  );
}

export function VariantSelects({ variant, onChange }: Props) {
  return (
    <div class="field-row">
      <Select
        label={t().newGame.rule}
        options={ruleOptions()}
        value={variant.rule}
        onChange={(rule) => onChange(withRule(variant, rule))}
      />
      <SizeSelect variant={variant} onChange={onChange} />
    </div>
  );
}
