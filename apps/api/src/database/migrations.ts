import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ClientBase } from 'pg';
import { installedPath } from '../installed-path.ts';
import { StartupError } from '../settings/startup-error.ts';

export interface Migration {
  name: string;
  sql: string;
}

export function readMigrations(): Migration[] {
  const folder = installedPath('prisma/migrations');
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(folder, name, 'migration.sql'), 'utf8') }));
}

/** Applies those not yet applied. Call it in a transaction: processes that start together then take turns. */
export async function migrate(client: ClientBase, migrations: Migration[]): Promise<void> {
  await client.query("select pg_advisory_xact_lock(hashtext('signalbox migrations'))");
  await client.query('create table if not exists _migrations (name text primary key, at timestamptz default now())');
  const { rows } = await client.query<{ name: string }>('select name from _migrations');
  const applied = new Set(rows.map(({ name }) => name));
  const unknown = [...applied].find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown) throw new StartupError(`The database is from a newer Signalbox (${unknown}). Upgrade to open it.`);
  for (const { name, sql } of migrations.filter((migration) => !applied.has(migration.name))) {
    await client.query(sql);
    await client.query('insert into _migrations (name) values ($1)', [name]);
  }
}
