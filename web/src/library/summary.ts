/** A game of the library, in words. */
import type { Color, GameSummary, Sides } from "../generated/wire";
import { t } from "../i18n";
import { levelName } from "../position/names";

export function playersOf(names: Sides<string>, summary: GameSummary | null): Sides<string> {
  const computer = summary?.computer;
  const nameOf = (color: Color) => {
    if (!computer) return names[color] || t().colors[color];
    return computer.color === color
      ? t().library.computer(levelName(computer.level))
      : t().seats.you;
  };
  return { black: nameOf("black"), white: nameOf("white") };
}

/** Its own title, or else what kind of game it is. */
export const titleOf = ({ title, event, kind }: GameSummary): string =>
  title || event || t().library.untitled[kind];

/** Written as records have it and as the search finds it, such as 2024-04-25. */
export function dateOf({ date, created_at }: GameSummary): string {
  if (date) return date;
  const saved = new Date(created_at);
  const parts = [saved.getFullYear(), saved.getMonth() + 1, saved.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}

export function resultOf({ result, my_color, can_continue }: GameSummary): {
  text: string;
  tone: string;
} {
  const { results } = t().library;
  if (!result) return { text: can_continue ? results.unfinished : results.unknown, tone: "" };
  if (result === "draw" || !my_color) return { text: results[result], tone: "" };
  const tone = my_color === result ? "won" : "lost";
  return { text: results[tone], tone };
}
