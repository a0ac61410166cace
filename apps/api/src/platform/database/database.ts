import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Settings } from '../settings/settings.ts';
import { StartupError } from '../settings/startup-error.ts';
import { type Prisma, PrismaClient } from './generated/client.ts';
import { migrate, readMigrations } from './migrations.ts';
import { surviveLostConnections } from './pool.ts';
import { inTransaction } from './transaction.ts';

export type Db = PrismaClient;
/** Inside a transaction use only this. The embedded database has one connection, so `db` would wait for ever. */
export type Transaction = Prisma.TransactionClient;

export interface Connection {
  url: string;
  pool: pg.Pool;
  close(): Promise<void>;
}

export interface Database extends Connection {
  db: Db;
  embedded: boolean;
}

const CONNECT_TIMEOUT_MS = 10_000;
const TRANSACTION_TIMEOUT_MS = 60_000;

export async function openDatabase(settings: Settings): Promise<Database> {
  const connection = await connect(settings);
  try {
    await inTransaction(connection.pool, (client) => migrate(client, readMigrations()));
  } catch (error) {
    await connection.close();
    throw error;
  }
  const db = new PrismaClient({
    adapter: new PrismaPg(connection.pool),
    transactionOptions: { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
  });
  return { ...connection, db, embedded: !settings.databaseUrl };
}

export async function connect({ databaseUrl: url, dataFolder, poolSize }: Settings): Promise<Connection> {
  if (!url) return (await import('./embedded.ts')).connectEmbedded(dataFolder);
  const pool = new pg.Pool({
    connectionString: url,
    max: poolSize,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    // A frozen process would keep its row locks, and with them its runs. DBOS sets this only on a pool of its own.
    onConnect: (client) => client.query(`set idle_in_transaction_session_timeout = ${TRANSACTION_TIMEOUT_MS}`),
  });
  surviveLostConnections(pool);
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError(`The database at DATABASE_URL can't be opened: ${message || code}.`);
  }
  return { url, pool, close: () => pool.end() };
}
