import { apiUrl, useAnswer } from "../api";
import type { PuzzleOverview, Today } from "../generated/wire";

const MS_A_DAY = 24 * 60 * 60 * 1000;

/** The player's progress. The daily puzzle changes at this browser's midnight. */
export function useOverview() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MS_A_DAY;
  return useAnswer<PuzzleOverview>(apiUrl("puzzles", { day } satisfies Today));
}
