import { type Step, stepName } from '@signalbox/graph';

const listFormat = new Intl.ListFormat('en-GB');
const LISTED = 4;

export function named(step: Step): string {
  return `"${stepName(step)}"`;
}

/** "a, b and c", or "a, b, c, d and 3 more". */
export function listed(items: string[]): string {
  const unlisted = items.length - LISTED;
  return listFormat.format(unlisted > 1 ? [...items.slice(0, LISTED), `${unlisted} more`] : items);
}
