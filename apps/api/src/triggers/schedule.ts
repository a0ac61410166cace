import { Cron } from 'croner';

export interface Schedule {
  cron: string;
  timezone: string;
}

/** Null once no time is left. Throws for a pattern or a time zone that can't be read. */
export function nextTime({ cron, timezone }: Schedule, after: Date): Date | null {
  return new Cron(cron, { timezone }).nextRun(after);
}

/** Why this schedule can't be kept, if it can't. */
export function faultOf(schedule: Schedule): string | undefined {
  const { cron, timezone } = schedule;
  if (cron.trim() === '') return 'It has no cron pattern.';
  try {
    new Intl.DateTimeFormat('en', { timeZone: timezone });
  } catch {
    return `"${timezone}" is not a time zone. Use a name such as Europe/Berlin.`;
  }
  try {
    // From the start of time, so that a version whose only time has passed can still be rolled back to.
    return nextTime(schedule, new Date(0)) ? undefined : `The time "${cron}" never comes.`;
  } catch (error) {
    return `"${cron}" is not a cron pattern: ${(error as Error).message.replace(/^CronPattern: /, '')}`;
  }
}
