import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installedPath } from '../src/installed-path.ts';
import { readMigrations } from '../src/platform/database/migrations.ts';
import { driftOf, readSchema } from './drift.ts';

const [name = ''] = process.argv.slice(2);
if (!/^\w+$/.test(name)) {
  console.error('Name the migration in letters, digits and underscores: npm run migration add_notes');
  process.exit(2);
}

const sql = await driftOf(readMigrations(), readSchema());
if (sql) {
  const time = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
  const folder = installedPath(`prisma/migrations/${time}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'migration.sql'), sql);
  console.log(`Wrote ${folder}`);
} else {
  console.log('The migrations already match the schema.');
}
// The engine leaves its scratch databases open.
process.exit(0);
