// Apart from times.ts, whose library of dates the editor's first load does without.
import { instantOf } from './text-order.ts';

const DATE = /^\d{4}-\d\d-\d\d$/;
export const isDate = (time: string): boolean => DATE.test(time.trim());

/** A date counts as its midnight in UTC. */
export function millisecondsOf(time: string): number | undefined {
  const instant = instantOf(isDate(time) ? `${time.trim()}T00:00Z` : time);
  return instant && instant.milliseconds + Number(instant.fraction.padEnd(3, '0').slice(0, 3));
}
