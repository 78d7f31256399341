import { ChartLine } from "lucide-preact";
import type { Source } from "../generated/wire";
import { t } from "../i18n";
import { goTo } from "../route";
import type { Action } from "../ui/buttons";

export const reviewAction = ({ game, link }: Source): Action => ({
  label: t().review.title,
  icon: ChartLine,
  onClick: () => goTo("review", { id: game, link }),
});
