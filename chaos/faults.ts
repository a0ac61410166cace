import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Cluster, Member, SetUp } from './cluster.ts';
import type { Dice } from './dice.ts';
import type { Feeds } from './feeds.ts';

export interface Scene {
  cluster: Cluster;
  feeds: Feeds;
  dice: Dice;
  label: string;
}

/** Breaks something that this command started, and resolves when it is back. */
type Fault = (scene: Scene) => Promise<void>;

function restarting(kind: 'servers' | 'workers', signal: NodeJS.Signals): Fault {
  return async ({ cluster, dice, label }) => {
    const member: Member = dice.pick(cluster[kind], `victim ${label}`);
    await member.stop(signal);
    await member.start();
  };
}

async function crashDatabase({ cluster: { postgres }, dice, label }: Scene): Promise<void> {
  await postgres?.stop();
  await sleep(dice.below(2000, `outage ${label}`));
  await postgres?.start();
}

async function dropDatabaseConnections({ cluster: { postgres } }: Scene): Promise<void> {
  const client = new pg.Client({ connectionString: postgres?.url });
  await client.connect();
  await client.query(`
    select pg_terminate_backend(pid) from pg_stat_activity
    where backend_type = 'client backend' and pid <> pg_backend_pid()`);
  await client.end();
}

export const FAULTS: Record<SetUp, Record<string, Fault>> = {
  postgres: {
    'kill -9 a worker': restarting('workers', 'SIGKILL'),
    'SIGTERM a worker': restarting('workers', 'SIGTERM'),
    'kill -9 a server': restarting('servers', 'SIGKILL'),
    'crash the database': crashDatabase,
    'drop database connections': dropDatabaseConnections,
    'drop feed sockets': async ({ feeds }) => feeds.dropAll(),
  },
  embedded: { 'kill -9 the one process': restarting('servers', 'SIGKILL') },
};
