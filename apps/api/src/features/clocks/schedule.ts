import { Cron } from 'croner';

export interface Schedule {
  cron: string;
  timezone: string;
}

/** Null once no time is left. Throws for a pattern or a time zone that can't be read. */
export function nextTime({ cron, timezone }: Schedule, after: Date): Date | null {
  return new Cron(cron, { timezone }).nextRun(after);
}
