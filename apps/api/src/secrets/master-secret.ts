import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from '../settings/settings.ts';

/** SIGNALBOX_SECRET, or else the one in the data folder, which is made at the first start. */
export async function readMasterSecret({ secret, dataFolder }: Settings): Promise<string> {
  if (secret) return secret;
  const file = join(dataFolder, 'secret.key');
  if (!existsSync(file)) {
    await mkdir(dataFolder, { recursive: true, mode: 0o700 });
    // Linked into place, so that processes that start together all read the same, whole file.
    const draft = `${file}.${randomBytes(4).toString('hex')}`;
    await writeFile(draft, `${randomBytes(32).toString('base64url')}\n`, { mode: 0o600, flush: true });
    await link(draft, file).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EEXIST') throw error;
    });
    await rm(draft);
  }
  return (await readFile(file, 'utf8')).trim();
}
