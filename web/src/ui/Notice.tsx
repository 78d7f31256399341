import { CircleAlert, Info, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import "./notice.css";

const ICONS = { info: Info, warning: TriangleAlert, danger: CircleAlert };

export function Notice(props: { tone: keyof typeof ICONS; children: ComponentChildren }) {
  const Icon = ICONS[props.tone];
  return (
    <div class={`notice ${props.tone}`} role={props.tone === "danger" ? "alert" : undefined}>
      <Icon />
      <div>{props.children}</div>
    </div>
  );
}
