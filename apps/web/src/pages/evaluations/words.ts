import type { Evaluation } from '@signalbox/contracts/evaluations';
import type { RowVerdict } from '@signalbox/engine/evaluations';
import type { Tone } from '../../ui/tones.ts';

interface Look {
  label: string;
  tone: Tone;
}

export const STATUSES: Record<Evaluation['status'], Look> = {
  running: { label: 'Running', tone: 'accent' },
  finished: { label: 'Finished', tone: 'neutral' },
  cancelled: { label: 'Cancelled', tone: 'skipped' },
  stopped: { label: 'Stopped', tone: 'undecided' },
};

export const VERDICTS: Record<RowVerdict, Look> = {
  right: { label: 'Right', tone: 'passed' },
  wrong: { label: 'Wrong', tone: 'failed' },
  'not-run': { label: 'Not run', tone: 'undecided' },
  'not-judged': { label: 'Not judged', tone: 'undecided' },
};

export function scoresText({ variants }: Evaluation): string {
  return variants.map(({ name, right, done }) => `${name}: ${right} of ${done} right.`).join(' ');
}

/** Rows that every variant has run. */
export function rowsDone({ variants }: Evaluation): number {
  return Math.min(...variants.map(({ done }) => done));
}
