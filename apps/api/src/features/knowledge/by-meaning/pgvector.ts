import type { Indexing } from '@signalbox/contracts/knowledge';
import type { Db } from '../../../platform/database/database.ts';

/** Where pgvector's type and functions are, ready for SQL. Undefined unless it is on in this database. */
export async function pgvectorSchema(db: Db): Promise<string | undefined> {
  const [row] = await db.$queryRaw<{ schema: string }[]>`
    select extnamespace::regnamespace::text as schema from pg_extension where extname = 'vector'`;
  return row?.schema;
}

/** No migration does this, as a server may lack it, and it isn't needed until an embedding model is chosen. */
export async function turnOnPgvector(db: Db): Promise<boolean> {
  if (await pgvectorSchema(db)) return true;
  if (!(await isOnServer(db))) return false;
  // Hosted services let roles do this that the catalogue says can't, so only an attempt tells.
  await db.$executeRaw`
    do $$ begin create extension if not exists vector;
    exception when insufficient_privilege or unique_violation then null; end $$`;
  return (await pgvectorSchema(db)) !== undefined;
}

/** It is turned on first if it `isWanted`. */
export async function pgvectorState(db: Db, isWanted: boolean): Promise<Indexing['pgvector']> {
  if (await (isWanted ? turnOnPgvector(db) : pgvectorSchema(db))) return 'available';
  if (!(await isOnServer(db))) return 'missing';
  return isWanted ? 'denied' : 'available';
}

async function isOnServer(db: Db): Promise<boolean> {
  return (await db.$executeRaw`select from pg_available_extensions where name = 'vector'`) > 0;
}
