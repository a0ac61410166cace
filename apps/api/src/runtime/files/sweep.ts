import type { Pool } from 'pg';
import type { Topic } from '../../platform/pubsub/topic.ts';
import { UPLOAD_HOURS } from './file-store.ts';

/** Some files may now be held by no run. */
export const RUNS_DELETED: Topic = 'runs-deleted';

const NOW = "now() at time zone 'utc'";

// A row that is locked is being taken by a run, or by an equal file.
const SWEEPS = [
  `delete from files where id = any(array(
    select id from files where ("keepUntil" is null or "keepUntil" < ${NOW})
      and not exists (select from run_files where "fileId" = files.id)
    limit 1000 for update skip locked))`,
  // Few at a time, as each takes its chunks along. One with no hash is still arriving, unless its server died.
  `delete from file_contents where id = any(array(
    select id from file_contents where (sha256 is not null or "createdAt" < ${NOW} - interval '${UPLOAD_HOURS} hours')
      and not exists (select from files where "contentId" = file_contents.id)
    limit 50 for update skip locked))`,
];

/** Deletes the files that no run holds, and then the bytes that no file has. */
export async function sweepFiles(pool: Pool, stopping: AbortSignal): Promise<void> {
  for (const sql of SWEEPS) while (!stopping.aborted && (await pool.query(sql)).rowCount);
}
