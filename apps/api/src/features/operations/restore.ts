import { open } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import pg, { type ClientBase } from 'pg';
import { connect } from '../../platform/database/database.ts';
import { migrate, migrationsNamed, readMigrations } from '../../platform/database/migrations.ts';
import { inTransaction } from '../../platform/database/transaction.ts';
import type { Environment } from '../../platform/settings/parse-settings.ts';
import { readSettings } from '../../platform/settings/settings.ts';
import { StartupError } from '../../platform/settings/startup-error.ts';
import { BACKUP_FORMAT, type BackupBatch, type BackupHeader, columnsByTable } from './backup-format.ts';

/** Loads a backup into a database that holds no Signalbox yet, whole or not at all, and brings it up to date. */
export async function restore(env: Environment, file: string): Promise<void> {
  const records = recordsOf(file);
  const header: Partial<BackupHeader> | undefined = (await records.next()).value;
  if (header?.format !== BACKUP_FORMAT) throw new StartupError(`${file} is not a backup that this Signalbox can read.`);
  const migrations = migrationsNamed(header.migrations ?? []);
  const { pool, close } = await connect(readSettings(env));
  await inTransaction(pool, async (client) => {
    if ((await columnsByTable(client)).has('_migrations')) {
      throw new StartupError(
        'Nothing was restored, as Signalbox has been started on this database. Restore into a new database or data folder.',
      );
    }
    await migrate(client, migrations);
    const tables = await columnsByTable(client);
    await withoutForeignKeys(client, async () => {
      for await (const batch of records as AsyncIterable<BackupBatch>)
        await insert(client, batch, tables.get(batch.table));
    });
    await advanceSequences(client);
    await migrate(client, readMigrations());
  }).finally(close);
}

async function* recordsOf(file: string): AsyncGenerator<object> {
  // A fault in either stream ends the reading below with it.
  const input = pipeline((await open(file)).createReadStream(), createGunzip(), () => {});
  try {
    for await (const line of createInterface({ input })) yield JSON.parse(line);
  } catch (error) {
    throw new StartupError(`${file} is damaged or is not a backup: ${(error as Error).message}.`);
  }
}

async function insert(
  client: ClientBase,
  { table, columns, rows }: BackupBatch,
  types: Record<string, string> = {},
): Promise<void> {
  const names = columns.map(pg.escapeIdentifier).join();
  const values = columns.map((column, index) => `(row ->> ${index})::${types[column]}`).join();
  await client.query(
    `insert into ${pg.escapeIdentifier(table)} (${names}) select ${values} from jsonb_array_elements($1) as rows (row)`,
    [JSON.stringify(rows)],
  );
}

/** So that tables can be loaded in any order. Adding the keys back checks every row. */
async function withoutForeignKeys(client: ClientBase, load: () => Promise<void>): Promise<void> {
  const { rows } = await client.query<{ drop: string; add: string }>(`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`);
  for (const { drop } of rows) await client.query(drop);
  await load();
  for (const { add } of rows) await client.query(add);
}

async function advanceSequences(client: ClientBase): Promise<void> {
  const { rows } = await client.query<{ sql: string }>(`
    select format('select setval(%L, max(%I)) from %I',
      pg_get_serial_sequence(quote_ident(table_name), column_name), column_name, table_name) as sql
    from information_schema.columns where table_schema = current_schema() and column_default like 'nextval%'`);
  for (const { sql } of rows) await client.query(sql);
}
