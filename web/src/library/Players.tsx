import type { Sides } from "../generated/wire";
import { t } from "../i18n";
import { COLORS } from "../position/names";
import { StoneIcon } from "../ui/StoneIcon";

export function Players({ names }: { names: Sides<string> }) {
  return (
    <ul class="players">
      {COLORS.map((color) => (
        <li key={color}>
          <StoneIcon color={color} />
          <span class="visually-hidden">{t().colors[color]}</span>
          <bdi class="truncated">{names[color]}</bdi>
        </li>
      ))}
    </ul>
  );
}
