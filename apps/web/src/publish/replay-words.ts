import { counted } from '@signalbox/conditions';
import type { ReplayGroup } from '@signalbox/contracts/replay';
import type { Outcome } from '@signalbox/graph';
import { type Names, withNames } from '../feed/names.ts';

export type RunNoun = 'run' | 'request';

const WOULD: Record<Outcome, string> = { approve: 'be approved', deny: 'be denied', review: 'go to review' };

/** Such as `14 of 1,000 requests that were approved would now go to review.` */
export function findingOf({ verdict, before, after, runIds }: ReplayGroup, total: number, noun: RunNoun): string {
  const share = `${runIds.length.toLocaleString('en')} of ${counted(total, noun)}`;
  const one = runIds.length === 1;
  if (verdict === 'unknown') return `${share} ${one ? 'is' : 'are'} unknown from here on.`;
  if (before === after) return `${share} would take another path${after ? ' to the same outcome' : ''}.`;
  const were = one ? 'was' : 'were';
  const past = { approve: `${were} approved`, deny: `${were} denied`, review: 'went to review' };
  return `${share} that ${before ? past[before] : 'had no outcome'} would now ${after ? WOULD[after] : 'have no outcome'}.`;
}

/** Past the first colon stand the run's own values, which must stay as they are. */
export function reasonText(reason: string, names: Names): string {
  return reason.replace(/^[^:]*/, (start) => withNames(start, names));
}
