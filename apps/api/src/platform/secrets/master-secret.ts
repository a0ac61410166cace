import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import { makeDataFolder, syncPath } from '../database/data-folder.ts';
import type { Db } from '../database/database.ts';
import { MIN_SECRET_LENGTH, type Settings } from '../settings/settings.ts';
import { StartupError } from '../settings/startup-error.ts';
import type { Secrets } from './secrets.ts';

/** SIGNALBOX_SECRET, or else the one in the data folder, which is made at the first start. */
export async function readMasterSecret({ secret, dataFolder }: Settings): Promise<string> {
  if (secret) return secret;
  const file = join(dataFolder, 'secret.key');
  if (!existsSync(file)) {
    await makeDataFolder(dataFolder);
    // Linked into place, so that processes that start together all read the same, whole file.
    const draft = `${file}.${randomBytes(4).toString('hex')}`;
    await writeFile(draft, `${randomBytes(32).toString('base64url')}\n`, { mode: 0o600, flush: true });
    await link(draft, file).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EEXIST') throw error;
    });
    await rm(draft);
    await syncPath(dataFolder);
  }
  const stored = (await readFile(file, 'utf8')).trim();
  if (stored.length >= MIN_SECRET_LENGTH) return stored;
  throw new StartupError(
    `${file} ${stored ? `is shorter than ${MIN_SECRET_LENGTH} characters` : 'is empty'}. Put back your copy of it. Or delete it to get a new one: people then sign in again, and an admin enters the stored secrets again.`,
  );
}

/** It only warns, because someone who has lost the secret must still be able to start and enter their keys again. */
export async function warnOfAnotherSecret(db: Db, secrets: Secrets, log: FastifyBaseLogger): Promise<void> {
  const where = { name: 'secret-fingerprint' };
  const value = secrets.derive('fingerprint').toString('base64url');
  const known = await db.fact.findUnique({ where });
  if (known?.value === value) return;
  if (known) {
    log.warn(
      'This database was last used with another SIGNALBOX_SECRET or secret.key. Secrets and sessions from then will not open.',
    );
  }
  await db.fact.upsert({ where, create: { ...where, value }, update: { value } });
}
