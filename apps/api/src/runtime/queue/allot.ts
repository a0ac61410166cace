/** On whose behalf a place is asked for. */
export interface Claim {
  /** Those with the same share count as one when places are divided evenly. It is a flow, or its previews. */
  share: string;
  /** A person or a policy decision waits for it. */
  goesFirst: boolean;
  /** The most places that the share may hold. */
  limit?: number;
}

/** Equal claims in one process. */
export interface Line extends Claim {
  held: number;
  waiting: number;
  /** When it was last served or began to wait, so that equals take turns. */
  since: number;
}

/** How many of `total` places may be taken once this claim has one. */
function ceilingFor({ goesFirst }: Claim, held: number, total: number): number {
  const kept = goesFirst ? 0 : Math.min(Math.ceil(total / 5), total - 1);
  // Places come free only as slowly as work ends, so the more it holds, the more it leaves for newcomers.
  const spare = Math.min(held, Math.floor(total / 10));
  return total - kept - spare;
}

/** Divides the free places among those that wait. Gives how many each line gets. */
export function allot(lines: Line[], total: number): Map<Line, number> {
  const given = new Map<Line, number>();
  const byShare = new Map<string, number>();
  let taken = 0;
  const heldBy = ({ share }: Line): number => byShare.get(share) ?? 0;
  const take = (line: Line, count: number): void => {
    byShare.set(line.share, heldBy(line) + count);
    taken += count;
  };
  const mayTake = (line: Line): boolean => {
    const got = given.get(line) ?? 0;
    const isWithinLimit = heldBy(line) < (line.limit ?? total);
    return got < line.waiting && isWithinLimit && taken < ceilingFor(line, line.held + got, total);
  };
  const inOrder = (a: Line, b: Line): number =>
    Number(b.goesFirst) - Number(a.goesFirst) || heldBy(a) - heldBy(b) || a.since - b.since;

  for (const line of lines) take(line, line.held);
  for (;;) {
    const [next] = lines.filter(mayTake).sort(inOrder);
    if (!next) return given;
    given.set(next, (given.get(next) ?? 0) + 1);
    take(next, 1);
  }
}
