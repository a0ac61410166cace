/**
 * Reciprocal rank fusion. Its usual constant of 60 would put whatever is anywhere in both lists above the best of
 * either, and so lose the one passage that answers in other words. With 1, the best of each is among the first five.
 */
export function fuse(rankings: number[][]): number[] {
  const scores = new Map<number, number>();
  for (const ranking of rankings) {
    for (const [place, id] of ranking.entries()) scores.set(id, (scores.get(id) ?? 0) + 1 / (place + 2));
  }
  return [...scores].sort((a, b) => b[1] - a[1]).map(([id]) => id);
}
