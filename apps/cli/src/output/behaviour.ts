import { type Behaviour, distinctDifferences, isNewlyApproved } from '@signalbox/lint/proofs';
import { oneLine, styled } from './print.ts';

/** As `--json` gives it. A witness's runs are left out, as `signalbox run` plays them. */
export function behaviourJson({ same, differences, doubts }: Behaviour): object {
  const brief = differences.map(({ before, after, ...difference }) => ({
    ...difference,
    before: { outcome: before.outcome },
    after: { outcome: after.outcome },
  }));
  return { same, differences: brief, doubts };
}

export function behaviourLines(behaviour: Behaviour): string[] {
  if (behaviour.same) return [styled('green', 'Proved: every run takes the same path.')];
  const differences = distinctDifferences(behaviour).flatMap((difference) => [
    `  ${isNewlyApproved(difference) ? styled('red', 'Newly approved: ') : ''}${oneLine(difference.text)}`,
    ...(difference.reason ? [styled('dim', `    ${oneLine(difference.reason)}`)] : []),
  ]);
  const doubts = behaviour.doubts.map(({ text }) => `  ${oneLine(text)}`);
  if (differences.length === 0)
    return [styled('yellow', 'No run was found that differs, but that is not proved:'), ...doubts];
  return ['Some runs go differently:', ...differences, ...(doubts.length > 0 ? ['Left open:', ...doubts] : [])];
}
