import assert from 'node:assert';
import { readMigrations } from '../src/platform/database/migrations.ts';
import { driftOf, readSchema } from './drift.ts';

// Without its engine Prisma reports no drift whatever the schema, so first see that a planted table is noticed.
const planted = { path: 'planted.prisma', content: 'model Planted {\n  id Int @id\n}\n' };
assert.match((await driftOf(readMigrations(), [...readSchema(), planted])) ?? '', /CREATE TABLE "Planted"/);

const sql = await driftOf(readMigrations(), readSchema());
console.log(sql ? `The schema has changes with no migration. Run npm run migration NAME.\n\n${sql}` : 'No drift.');
process.exit(sql ? 1 : 0);
