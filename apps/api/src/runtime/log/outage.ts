import pRetry from 'p-retry';
import { isDatabaseDown } from '../../platform/database/faults.ts';

export const UNTIL_IT_IS_BACK = { retries: Number.POSITIVE_INFINITY, minTimeout: 100, maxTimeout: 2000 };

/** For work that may safely be done twice. */
export function despiteOutage<T>(work: () => Promise<T>, until: AbortSignal): Promise<T> {
  return pRetry(work, { ...UNTIL_IT_IS_BACK, shouldRetry: ({ error }) => !until.aborted && isDatabaseDown(error) });
}
