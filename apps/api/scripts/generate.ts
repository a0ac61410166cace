import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');

// Generating never runs the schema engine, but Prisma downloads it unless some executable is named in its place.
execFileSync(process.execPath, [prisma, 'generate', '--no-hints', '--schema', '../../prisma/schema'], {
  stdio: 'inherit',
  env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
});
