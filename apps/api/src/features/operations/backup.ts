import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import pg, { type ClientBase } from 'pg';
import { connect } from '../../platform/database/database.ts';
import { migrationsNamed } from '../../platform/database/migrations.ts';
import { inTransaction } from '../../platform/database/transaction.ts';
import type { Environment } from '../../platform/settings/parse-settings.ts';
import { StartupError } from '../../platform/settings/startup-error.ts';
import { BACKUP_FORMAT, type BackupBatch, type BackupHeader, columnsByTable } from './backup-format.ts';
import { settingsOfExisting } from './existing-database.ts';

/** A row may hold a few words or a whole flow, so batches are sized by a table's widest row. */
const BATCH_BYTES = 8 * 2 ** 20;

/** Writes one consistent moment of the database. An older backup of the same name is replaced only at the end. */
export async function backUp(env: Environment, file: string): Promise<void> {
  const { pool, close } = await connect(settingsOfExisting(env));
  const partial = `${file}.partial`;
  try {
    await inTransaction(pool, async (client) => {
      await client.query('set transaction isolation level repeatable read, read only');
      await pipeline(linesOf(client), createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    });
    await rename(partial, file);
  } finally {
    await close();
    await rm(partial, { force: true });
  }
}

async function* linesOf(client: ClientBase): AsyncGenerator<string> {
  const tables = await columnsByTable(client);
  if (!tables.has('_migrations')) throw new StartupError('The database at DATABASE_URL holds no Signalbox.');
  const { rows } = await client.query<{ name: string }>('select name from _migrations order by name');
  const header: BackupHeader = { format: BACKUP_FORMAT, migrations: rows.map(({ name }) => name) };
  const schema = migrationsNamed(header.migrations)
    .map(({ sql }) => sql)
    .join();
  yield `${JSON.stringify(header)}\n`;
  await client.query("set local datestyle = 'ISO'");
  for (const [table, types] of tables) {
    // The database may hold other programs' tables too.
    if (!schema.includes(`"${table}"`)) continue;
    for await (const batch of batchesOf(client, table, Object.keys(types))) yield `${JSON.stringify(batch)}\n`;
  }
}

async function* batchesOf(client: ClientBase, table: string, columns: string[]): AsyncGenerator<BackupBatch> {
  const values = columns.map((column) => `${pg.escapeIdentifier(column)}::text`).join();
  const from = pg.escapeIdentifier(table);
  const {
    rows: [widest],
  } = await client.query(`select max(octet_length(concat(${values}))) as bytes from ${from}`);
  const size = Math.ceil(BATCH_BYTES / Math.max(widest.bytes, 1024));
  await client.query(`declare batches no scroll cursor for select ${values} from ${from}`);
  for (;;) {
    const { rows } = await client.query({ text: `fetch ${size} from batches`, rowMode: 'array' });
    if (rows.length === 0) break;
    yield { table, columns, rows };
  }
  await client.query('close batches');
}
