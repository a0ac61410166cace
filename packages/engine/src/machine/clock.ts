/** When a run starts whose first event gives no time, as a script's does unless it sets `now`. */
export const DEFAULT_START_TIME = Date.parse('2026-01-01T00:00:00Z');

/** One branch's time, in milliseconds since 1970: that of the latest answer, message or start upstream. */
export interface Clock {
  now: number;
}

/** A clock never goes back, though two servers may disagree on the time. */
export function advanceTo(clock: Clock, at: number | undefined): void {
  if (at !== undefined && at > clock.now) clock.now = at;
}
