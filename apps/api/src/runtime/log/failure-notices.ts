/** Notes, for failure triggers, the real runs among `runs` that have just gone wrong. It is a part of a statement. */
export function insertFailureNotices(runs: string): string {
  return `insert into failure_notices ("runId") select id from ${runs} where "wentWrong" on conflict do nothing`;
}

/** A column for the `returning` of a write to `runs`. */
export const WENT_WRONG = `
  runs.version is not null and (runs.flawed or runs.status in ('failed', 'capped', 'aborted')) as "wentWrong"`;
