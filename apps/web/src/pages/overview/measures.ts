import type { TimedTally } from '@signalbox/contracts/overview';
import { spentText } from '../../flow-ui/costs/spent-text.ts';
import { durationText } from '../../flow-ui/feed/words.ts';
import type { AllRunsSearch } from '../executions/filters.ts';

/** What one chart shows. */
export interface Measure {
  title: string;
  colour: string;
  /** Beside the time, the filters that list the runs behind it. */
  search?: AllRunsSearch;
  amount(tally: TimedTally): number;
  text(tally: TimedTally): string;
  /** The amount is only the part that is known. */
  isPartial?(tally: TimedTally): boolean;
}

export const countText = (count: number): string => count.toLocaleString('en');

export function tallyCostText({ knownCost, unknownCosts }: Pick<TimedTally, 'knownCost' | 'unknownCosts'>): string {
  return spentText({ knownCost, unknownRequests: unknownCosts });
}

export const MEASURES: Measure[] = [
  { title: 'Runs', colour: 'text-accent', amount: ({ runs }) => runs, text: ({ runs }) => countText(runs) },
  {
    title: 'Failures',
    colour: 'text-failed',
    search: { status: 'went-wrong' },
    amount: ({ wentWrong }) => wentWrong,
    text: ({ wentWrong }) => countText(wentWrong),
  },
  {
    title: 'Median time',
    colour: 'text-free',
    amount: ({ medianMs }) => medianMs ?? 0,
    text: ({ medianMs }) => (medianMs === null ? 'none ended' : durationText(medianMs)),
  },
  {
    title: 'Cost',
    colour: 'text-model',
    amount: ({ knownCost }) => knownCost,
    text: tallyCostText,
    isPartial: ({ unknownCosts }) => unknownCosts > 0,
  },
];
