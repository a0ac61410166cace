import { isPreview, type Retention, RUN_SOURCES, type RunSource, retentionSchema } from '@signalbox/contracts/runs';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Db } from '../../platform/database/database.ts';
import { StoredSetting } from '../../platform/database/stored-setting.ts';
import type { App } from '../../platform/http/app.ts';
import type { Topic } from '../../platform/pubsub/topic.ts';
import { RUNS_DELETED } from '../../runtime/files/sweep.ts';
import { firstIdAt } from '../../runtime/log/run-id.ts';
import type { RunDeps } from './deps.ts';
import { endIdleChats } from './idle-chats.ts';

const savedRetention = new StoredSetting<Retention>('run-retention');
const IDLE_CHAT_HOURS = 7 * 24;
const DEFAULT_RETENTION: Retention = { runDays: null, previewDays: 30, idleChatHours: IDLE_CHAT_HOURS };
const RETENTION_CHANGED: Topic = 'retention-changed';
/** When this installation first looked for idle chats, in milliseconds since 1970. */
const idleChatsEndSince = new StoredSetting<number>('idle-chats-end-since');
const HOUR_MS = 3_600_000;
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
  const { db, pubsub } = deps;
  const response = { 200: retentionSchema };

  app.get('/api/run-retention', { config: { access: 'tester' }, schema: { response } }, () => readRetention(db));

  app.put(
    '/api/run-retention',
    { config: { access: 'admin' }, schema: { body: retentionSchema, response } },
    async (request) => {
      await db.$transaction(async (tx) => {
        await savedRetention.write(tx, { ...(await savedRetention.read(tx)), ...request.body });
        const actor = personOf(request);
        await recordAudit(tx, { actor, action: 'retention.changed', subject: 'Runs', details: request.body });
      });
      pubsub.publish(RETENTION_CHANGED);
      return readRetention(db);
    },
  );
}

export function enforceRetention(deps: RunDeps): void {
  const hourly = { everyMs: HOUR_MS, wakeOn: [RETENTION_CHANGED] };
  deps.timer.add({ name: 'Deleting old runs', ...hourly, run: () => deleteOldRuns(deps) });
  deps.timer.add({ name: 'Ending idle chats', ...hourly, run: () => enforceIdleTime(deps) });
}

/** A time that no admin chose ends nothing until it has once gone by, so that an upgrade cuts off no chat at once. */
export async function enforceIdleTime(deps: RunDeps): Promise<Date | null> {
  const { db } = deps;
  const chosen = (await savedRetention.read(db))?.idleChatHours;
  if (chosen !== undefined) return chosen === null ? null : endIdleChats(deps, chosen);
  const since = await idleChatsEndSince.read(db);
  if (since === undefined) await idleChatsEndSince.write(db, Date.now());
  return since && since + IDLE_CHAT_HOURS * HOUR_MS <= Date.now() ? endIdleChats(deps, IDLE_CHAT_HOURS) : null;
}

async function readRetention(db: Db): Promise<Retention> {
  return { ...DEFAULT_RETENTION, ...(await savedRetention.read(db)) };
}

async function deleteOldRuns(deps: RunDeps): Promise<void> {
  const { runDays, previewDays } = await readRetention(deps.db);
  const real = RUN_SOURCES.filter((source) => !isPreview(source));
  if (runDays) await deleteOlderThan(deps, real, runDays);
  if (!previewDays) return;
  await deleteOlderThan(deps, RUN_SOURCES.filter(isPreview), previewDays);
  const updatedAt = { lt: new Date(Date.now() - previewDays * DAY_MS) };
  await deps.db.memoryValue.deleteMany({ where: { isPreview: true, updatedAt } });
}

async function deleteOlderThan(
  { database, pubsub, stopping }: RunDeps,
  sources: RunSource[],
  days: number,
): Promise<void> {
  const cutoff = new Date(Date.now() - days * DAY_MS);
  while (!stopping.aborted) {
    const { rowCount } = await database.pool.query(DELETE, [sources, firstIdAt(cutoff), cutoff.toISOString()]);
    if (rowCount) pubsub.publish(RUNS_DELETED);
    if (rowCount !== PAGE) return;
  }
}
