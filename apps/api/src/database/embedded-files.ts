import { existsSync } from 'node:fs';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { StartupError } from '../settings/startup-error.ts';
import { syncPath, syncTree } from './data-folder.ts';

/** The major version in PGlite. Another can't open its files, so changing it takes a way to carry users' data over. */
export const POSTGRES_MAJOR = 19;

/** Makes sure that the data folder holds files which this Postgres can open. `create` fills a folder with new ones. */
export async function prepareFiles(dataFolder: string, create: (files: string) => Promise<void>): Promise<void> {
  const files = filesIn(dataFolder);
  // A first start that was interrupted leaves files that Postgres can't open, and that hold nothing yet.
  const unfinished = join(dataFolder, 'postgres.unfinished');
  if (existsSync(unfinished)) await rm(files, { recursive: true, force: true });
  if (existsSync(files) && (await readdir(files)).length > 0) return checkVersion(files);
  await writeFile(unfinished, '', { flush: true });
  await syncPath(dataFolder);
  await create(files);
  await syncTree(files);
  await rm(unfinished);
  // Should a power cut bring the mark back, the next start would throw the database away.
  await syncPath(dataFolder);
}

export function filesIn(dataFolder: string): string {
  return join(dataFolder, 'postgres');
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
