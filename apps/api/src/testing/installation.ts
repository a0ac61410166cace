import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { installedPath } from '../installed-path.ts';
import { openDatabase } from '../platform/database/database.ts';
import { readMigrations } from '../platform/database/migrations.ts';
import { hashOf } from '../platform/secrets/tokens.ts';
import { readSettings } from '../platform/settings/settings.ts';

/** A data folder and an empty database, which any number of servers can be started on. */
export interface Installation {
  env: Record<string, string> & { SIGNALBOX_DATA: string };
  remove(): Promise<void>;
}

/** The Postgres server that tests make their databases on. Without one they use the embedded database. */
export const postgresUrl = process.env.TEST_DATABASE_URL || undefined;

export async function createInstallation(serverUrl: string | null = postgresUrl ?? null): Promise<Installation> {
  const folder = await mkdtemp(join(tmpdir(), 'signalbox-test-'));
  const env = {
    PORT: '0',
    HOST: '127.0.0.1',
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'error',
    DATABASE_URL: '',
    OPENAI_BASE_URL: '',
    OPENAI_API_KEY: '',
    SMTP_URL: '',
    SIGNALBOX_DATA: folder,
    SIGNALBOX_POOL_SIZE: '8',
    SIGNALBOX_RATE_LIMITS: 'false',
    SIGNALBOX_EXAMPLES: 'false',
  };
  const removeFolder = (): Promise<void> => rm(folder, { recursive: true, force: true });
  if (!serverUrl) {
    await cp(await embeddedTemplate(), folder, { recursive: true });
    return { env, remove: removeFolder };
  }
  const name = `signalbox_test_${randomBytes(8).toString('hex')}`;
  await administer(serverUrl, `create database ${name}`);
  return {
    env: { ...env, DATABASE_URL: new URL(name, serverUrl).href },
    async remove() {
      await administer(serverUrl, `drop database ${name} with (force)`);
      await removeFolder();
    },
  };
}

async function administer(connectionString: string, sql: string): Promise<void> {
  const client = new pg.Client({ connectionString });
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** Creating an embedded database takes several seconds, and copying one a fraction of that. */
async function embeddedTemplate(): Promise<string> {
  const template = installedPath(`node_modules/.cache/signalbox/${hashOf(JSON.stringify(readMigrations()))}`);
  if (existsSync(template)) return template;
  const draft = `${template}.${process.pid}`;
  await (await openDatabase(readSettings({ SIGNALBOX_DATA: draft }))).close();
  // Another test file may have got there first.
  await rename(draft, template).catch(() => rm(draft, { recursive: true }));
  return template;
}
