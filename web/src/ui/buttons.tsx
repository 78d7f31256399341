import type { LucideIcon } from "lucide-preact";
import "./buttons.css";

export interface Action {
  label: string;
  icon?: LucideIcon;
  onClick: () => void;
  disabled?: boolean;
  pressed?: boolean;
}

interface Props extends Action {
  /** A `tool` has its label under its icon; an `icon` has it only as a tooltip. */
  look?: "plain" | "primary" | "danger" | "tool" | "icon" | "item";
  expanded?: boolean;
}

export function Button(props: Props) {
  const { label, icon: Icon, onClick, disabled, look = "plain", pressed, expanded } = props;
  const iconOnly = look === "icon";
  // `aria-disabled`, because a button that becomes `disabled` throws away the keyboard's place.
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={iconOnly ? label : undefined}
      aria-label={iconOnly ? label : undefined}
      aria-disabled={disabled}
      aria-pressed={pressed}
      aria-expanded={expanded}
      onClick={() => disabled || onClick()}
    >
      {Icon && <Icon />}
      {!iconOnly && <span>{label}</span>}
    </button>
  );
}

export function SubmitButton({ label, disabled }: { label: string; disabled?: boolean }) {
  return (
    <button type="submit" class="button primary" disabled={disabled}>
      {label}
    </button>
  );
}
