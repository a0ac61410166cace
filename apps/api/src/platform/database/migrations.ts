import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ClientBase } from 'pg';
import { installedPath } from '../../installed-path.ts';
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

/** The migrations that a database or a backup has had. */
export function migrationsNamed(names: string[]): Migration[] {
  const known = readMigrations();
  return names.map((name) => {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) throw new StartupError(`The data is from a newer Signalbox (${name}). Upgrade to open it.`);
    return migration;
  });
}

/** Applies those not yet applied. Call it in a transaction: processes that start together then take turns. */
export async function migrate(client: ClientBase, migrations: Migration[]): Promise<void> {
  await client.query("select pg_advisory_xact_lock(hashtext('signalbox migrations'))");
  await client.query('create table if not exists _migrations (name text primary key, at timestamptz default now())');
  const { rows } = await client.query<{ name: string }>('select name from _migrations');
  const applied = new Set(migrationsNamed(rows.map(({ name }) => name)).map(({ name }) => name));
  for (const { name, sql } of migrations.filter((migration) => !applied.has(migration.name))) {
    await client.query(sql);
    await client.query('insert into _migrations (name) values ($1)', [name]);
  }
}
