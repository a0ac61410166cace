import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { installedPath } from '../../installed-path.ts';
import { StartupError } from '../settings/startup-error.ts';
import { syncPath, syncTree } from './data-folder.ts';

/** The major version in PGlite. Another can't open its files, so changing it takes a way to carry users' data over. */
export const POSTGRES_MAJOR = 19;

const DRAFT = 'postgres.draft-';

/** Makes sure that the data folder holds files which this Postgres can open. */
export async function prepareFiles(dataFolder: string): Promise<void> {
  await removeUnfinished(dataFolder);
  const files = filesIn(dataFolder);
  if (existsSync(files) && (await readdir(files)).length > 0) return checkVersion(files);
  // Renamed into place, so that a first start that is interrupted leaves no files that Postgres can't open.
  const draft = await mkdtemp(join(dataFolder, DRAFT));
  await create(draft);
  await syncTree(draft);
  await rename(draft, files);
  await syncPath(dataFolder);
}

export function filesIn(dataFolder: string): string {
  return join(dataFolder, 'postgres');
}

async function removeUnfinished(dataFolder: string): Promise<void> {
  const names = await readdir(dataFolder);
  const leftOver = names.filter((name) => name.startsWith(DRAFT));
  // 0.1.0 made the files in place, under this mark. They hold nothing yet.
  if (names.includes('postgres.unfinished')) leftOver.push('postgres', 'postgres.unfinished');
  for (const name of leftOver) await rm(join(dataFolder, name), { recursive: true, force: true, maxRetries: 5 });
}

async function create(files: string): Promise<void> {
  // The code runs once, so optimising it would only cost time and memory.
  const args = ['--liftoff-only', installedPath('apps/api/src/platform/database/embedded-create.mjs'), files];
  await promisify(execFile)(process.execPath, args).catch(({ code, signal, stderr }) => {
    const cause = /^\w*Error: (.*)/m.exec(stderr)?.[1] ?? `it ended with ${signal ?? code}`;
    throw new StartupError(`The database can't be created in ${dirname(files)}: ${cause}`);
  });
}

async function checkVersion(files: string): Promise<void> {
  const file = join(files, 'PG_VERSION');
  const major = existsSync(file) ? Number.parseFloat(await readFile(file, 'utf8')) : Number.NaN;
  if (major === POSTGRES_MAJOR) return;
  if (Number.isNaN(major)) {
    throw new StartupError(
      `The database in ${files} is damaged: its PG_VERSION file is missing or holds no version. Restore a backup into a new data folder.`,
    );
  }
  throw new StartupError(
    `The database in ${files} was made by Postgres ${major}, and this Signalbox embeds Postgres ${POSTGRES_MAJOR}. Run "signalbox backup" with the Signalbox that made it, then "signalbox restore" with this one, into a new data folder.`,
  );
}
