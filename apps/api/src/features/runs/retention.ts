import { isPreview, type Retention, RUN_SOURCES, type RunSource, retentionSchema } from '@signalbox/contracts/runs';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Db } from '../../platform/database/database.ts';
import { StoredSetting } from '../../platform/database/stored-setting.ts';
import type { App } from '../../platform/http/app.ts';
import { firstIdAt } from '../../runtime/log/run-id.ts';
import type { RunDeps } from './deps.ts';

const savedRetention = new StoredSetting<Retention>('run-retention');
const DEFAULT_RETENTION: Retention = { runDays: null, previewDays: 30 };
const DAY_MS = 86_400_000;
const PAGE = 500;

// A preview that its tester walked away from never ends, so it counts from when it was last moved.
const DELETE = `
  delete from runs where id = any(array(
    select id from runs
    where "flowId" = any(array(select id from flows)) and source = any($1) and id < $2
      and ("finishedAt" < $3 or (version is null and status in ('paused', 'waiting') and "leasedAt" < $3))
    limit ${PAGE} for update skip locked))`;

export function retentionRoutes(app: App, deps: RunDeps): void {
  const { db, log } = deps;
  const response = { 200: retentionSchema };

  app.get('/api/run-retention', { config: { access: 'tester' }, schema: { response } }, () => readRetention(db));

  app.put(
    '/api/run-retention',
    { config: { access: 'admin' }, schema: { body: retentionSchema, response } },
    async (request) => {
      await db.$transaction(async (tx) => {
        await savedRetention.write(tx, request.body);
        const actor = personOf(request);
        await recordAudit(tx, { actor, action: 'retention.changed', subject: 'Runs', details: request.body });
      });
      deleteOldRuns(deps).catch((err) => log.warn({ err }, 'Old runs were not deleted, and will be later'));
      return request.body;
    },
  );
}

export function enforceRetention(deps: RunDeps): void {
  deps.timer.add({ name: 'Deleting old runs', everyMs: 3_600_000, run: () => deleteOldRuns(deps) });
}

async function readRetention(db: Db): Promise<Retention> {
  return (await savedRetention.read(db)) ?? DEFAULT_RETENTION;
}

async function deleteOldRuns(deps: RunDeps): Promise<void> {
  const { runDays, previewDays } = await readRetention(deps.db);
  const real = RUN_SOURCES.filter((source) => !isPreview(source));
  if (runDays) await deleteOlderThan(deps, real, runDays);
  if (previewDays) await deleteOlderThan(deps, RUN_SOURCES.filter(isPreview), previewDays);
}

async function deleteOlderThan({ database, stopping }: RunDeps, sources: RunSource[], days: number): Promise<void> {
  const cutoff = new Date(Date.now() - days * DAY_MS);
  while (!stopping.aborted) {
    const { rowCount } = await database.pool.query(DELETE, [sources, firstIdAt(cutoff), cutoff.toISOString()]);
    if (rowCount !== PAGE) return;
  }
}
