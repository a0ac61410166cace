import type { Db } from '../../platform/database/database.ts';
import { StoredSetting } from '../../platform/database/stored-setting.ts';
import { READ_BYTES, startIn } from '../../runtime/log/read-log.ts';
import { termsOf } from '../../runtime/log/search-terms.ts';
import type { OverviewDeps } from './deps.ts';

/** Runs below this id may have no search terms. The migration that brought the terms sets it, if there were runs. */
const unindexedBelow = new StoredSetting<string>('runs-unindexed-below');
/** Small, and with a pause after each, as other statements wait behind it on the embedded database. */
const PAGE = 100;
const PAUSE_MS = 20;
const RETRY_MS = 60_000;

// A log's first batch is never packed.
const NEXT_STARTS = `
  select id, "flowId", events from (
    select *, sum(octet_length(events)) over (order by id desc) - octet_length(events) as before
    from (select id, "flowId" from runs where id < $1 order by id desc limit ${PAGE}) as run
    left join lateral (select events from run_batches where "runId" = run.id order by "lastSeq" limit 1) as first on true
  ) as sized where coalesce(before, 0) < ${READ_BYTES} order by id desc`;

// A run may have been deleted since it was read, and another process may be at the same page.
const ADD_TERMS = `
  insert into run_terms ("runId", term)
  select id, term from unnest($1::uuid[], $2::bigint[]) as found (id, term)
  where id in (select id from runs where id = any($3) for key share)
  on conflict do nothing`;

export async function isIndexing(db: Db): Promise<boolean> {
  return (await unindexedBelow.read(db)) !== undefined;
}

/** Makes the runs of earlier releases searchable, the newest first. After a restart it goes on where it was. */
export function indexOldRuns(deps: OverviewDeps): void {
  const done = new AbortController();
  deps.timer.add({
    name: 'Indexing older runs',
    everyMs: RETRY_MS,
    until: AbortSignal.any([deps.stopping, done.signal]),
    run: async () => ((await indexPage(deps)) ? new Date(Date.now() + PAUSE_MS) : done.abort()),
  });
}

/** False once there is nothing left. */
async function indexPage({ db, database: { pool } }: OverviewDeps): Promise<boolean> {
  const below = await unindexedBelow.read(db);
  if (below === undefined) return false;
  const { rows } = await pool.query<{ id: string; flowId: string; events: string | null }>(NEXT_STARTS, [below]);
  const last = rows.at(-1);
  if (!last) {
    await unindexedBelow.remove(db);
    return false;
  }
  const found = rows.flatMap((run) =>
    termsOf(run, run.events && startIn(JSON.parse(run.events)).input).map((term) => ({ id: run.id, term })),
  );
  await pool.query(ADD_TERMS, [found.map(({ id }) => id), found.map(({ term }) => term), rows.map(({ id }) => id)]);
  await unindexedBelow.write(db, last.id);
  return true;
}
