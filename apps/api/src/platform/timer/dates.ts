const DAY_MS = 86_400_000;
/** A century. A longer timeout would leave the range of dates. */
const LONGEST_MINUTES = 100 * 365 * 24 * 60;

/** In UTC, so that every process's day begins at once. */
export function dayOf(daysAgo = 0): string {
  return new Date(Date.now() - daysAgo * DAY_MS).toISOString().slice(0, 10);
}

export function minutesFromNow(minutes: number, now = new Date()): Date {
  return new Date(now.getTime() + Math.min(minutes, LONGEST_MINUTES) * 60_000);
}
