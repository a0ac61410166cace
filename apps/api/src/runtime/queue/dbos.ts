import { setTimeout as sleep } from 'node:timers/promises';
import { DBOS } from '@dbos-inc/dbos-sdk';
import type { Pool } from 'pg';
import type { Platform } from '../../platform/platform.ts';

const LOCK = "hashtext('signalbox dbos launch')";

export async function launchDbos(
  { database, log }: Pick<Platform, 'database' | 'log'>,
  executorID: string,
  listenQueues: string[],
): Promise<void> {
  const debug = (entry: unknown): void => log.debug(String(entry));
  DBOS.setConfig({
    name: 'signalbox',
    // DBOS hands a workflow only to its own version, and ours must be able to outlive an upgrade.
    applicationVersion: '1',
    executorID,
    systemDatabaseUrl: database.url,
    systemDatabasePool: database.pool,
    useListenNotify: false,
    listenQueues,
    logger: {
      debug,
      info: debug,
      warn: (entry) => log.warn(String(entry)),
      error: (entry) => log.error(String(entry)),
    },
  });
  await (database.embedded ? DBOS.launch() : alone(database.pool, () => DBOS.launch()));
}

/**
 * DBOS migrates its tables at launch with no lock, and two processes that do so together deadlock. The lock is
 * polled for, since its CREATE INDEX CONCURRENTLY would wait in turn for a statement that waits for the lock.
 */
async function alone(pool: Pool, work: () => Promise<void>): Promise<void> {
  const client = await pool.connect();
  try {
    while (!(await client.query(`select pg_try_advisory_lock(${LOCK}) as held`)).rows[0].held) await sleep(100);
    await work();
  } finally {
    // Closing the connection frees the lock.
    client.release(true);
  }
}
