import { counted } from '@signalbox/conditions';
import type { ReplayGroup } from '@signalbox/contracts/replay';
import type { Outcome } from '@signalbox/graph';

export type RunNoun = 'run' | 'request';

const WOULD: Record<Outcome, string> = { approve: 'be approved', deny: 'be denied', review: 'go to review' };

const CHANGES: Record<NonNullable<ReplayGroup['change']>, string> = {
  path: 'would take another path',
  words: 'would say something else',
  arguments: 'would call a tool differently',
  reviewers: 'would be reviewed differently',
  result: 'would give another result',
};

/** Such as `14 of 1,000 requests that were approved would now go to review.` */
export function findingOf(group: ReplayGroup, total: number, noun: RunNoun): string {
  const { verdict, change = 'path', unknownAfter, before, after, runIds } = group;
  const share = `${runIds.length.toLocaleString('en')} of ${counted(total, noun)}`;
  const one = runIds.length === 1;
  if (verdict === 'unknown') return `${share} ${one ? 'is' : 'are'} unknown from here on.`;
  if (unknownAfter) return `${share} ${CHANGES[change]}, and ${one ? 'is' : 'are'} unknown after that.`;
  if (before === after)
    return `${share} ${CHANGES[change]}${after && change === 'path' ? ' to the same outcome' : ''}.`;
  const were = one ? 'was' : 'were';
  const past = { approve: `${were} approved`, deny: `${were} denied`, review: 'went to review' };
  return `${share} that ${before ? past[before] : 'had no outcome'} would now ${after ? WOULD[after] : 'have no outcome'}.`;
}
