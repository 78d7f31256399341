/** An estimate never reads 0 or 100: only a proof is that sure. */
export const estimatedPercent = (winRate: number): number =>
  Math.min(99, Math.max(1, Math.round(100 * winRate)));
