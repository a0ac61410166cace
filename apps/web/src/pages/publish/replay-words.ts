import { counted } from '@signalbox/conditions';
import type { ReplayGroup, ReplaySample } from '@signalbox/contracts/replay';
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

/** Such as `14 of 1,000 requests were approved, and would now go to review.` */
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
  return `${share} ${before ? past[before] : 'had no outcome'}, and would now ${after ? WOULD[after] : 'have no outcome'}.`;
}

type Sampled = ReplaySample['runs'][number];

/** Those that take another path come first. Any other change was found on a path that is the same, as far as it is known. */
export function sampleFindingsOf(sample: Sampled[], noun: RunNoun): { title: string; runs: Sampled[] }[] {
  const kinds: [words: string, fits: (run: Sampled) => boolean][] = [
    [CHANGES.path, ({ change }) => change === 'path'],
    ['changed, and then needed an answer that the record lacks', ({ unknownAfter }) => unknownAfter],
    ['would take the same path, with other words or values', ({ verdict }) => verdict === 'changed'],
    ['would do the same', ({ verdict }) => verdict === 'same'],
    ['stayed unknown', () => true],
  ];
  return kinds.flatMap((kind) => {
    const runs = sample.filter((run) => kinds.find(([, fits]) => fits(run)) === kind);
    return runs.length > 0 ? { title: `${runs.length} of ${counted(sample.length, noun)} ${kind[0]}.`, runs } : [];
  });
}
