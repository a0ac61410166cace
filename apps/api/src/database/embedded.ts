import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import pg from 'pg';
import { Teardown } from '../teardown.ts';
import type { Connection } from './database.ts';
import { lockFolder } from './folder-lock.ts';

/** Postgres inside this process, behind a socket so that the same driver serves it and a real server. */
export function connectEmbedded(dataFolder: string): Promise<Connection> {
  return Teardown.unlessBuilt(async (teardown) => {
    await mkdir(dataFolder, { recursive: true, mode: 0o700 });
    // The socket asks for no password. What guards it is this folder, which only its owner can enter.
    const socketFolder = await mkdtemp(join(tmpdir(), 'signalbox-'));
    teardown.add(() => rm(socketFolder, { recursive: true, force: true }));
    teardown.add(await lockFolder(dataFolder, socketFolder));
    const db = await openFiles(dataFolder);
    teardown.add(() => db.close());
    const server = new PGLiteSocketServer({ db, path: join(socketFolder, '.s.PGSQL.5432'), maxConnections: 1 });
    await server.start();
    teardown.add(() => server.stop());
    const url = `postgres://postgres@localhost/postgres?host=${encodeURIComponent(socketFolder)}`;
    const pool = singleConnectionPool(url);
    teardown.add(() => pool.end());
    return { url, pool, close: () => teardown.run() };
  });
}

async function openFiles(dataFolder: string): Promise<PGlite> {
  const files = join(dataFolder, 'postgres');
  // A first start that was interrupted leaves files that Postgres can't open, and that hold nothing yet.
  const unfinished = join(dataFolder, 'postgres.unfinished');
  if (existsSync(unfinished)) await rm(files, { recursive: true, force: true });
  if (!existsSync(files)) await writeFile(unfinished, '');
  const db = await PGlite.create(files);
  await rm(unfinished, { force: true });
  return db;
}

/** PGlite has one session. Given several connections it mixes up their answers, so everything shares one. */
function singleConnectionPool(connectionString: string): pg.Pool {
  const pool = new pg.Pool({ connectionString, max: 1, idleTimeoutMillis: 0 });
  // The pool's own `query` reconnects after any SQL error, and the server may refuse that as a second connection.
  pool.query = (async (query: string | pg.QueryConfig, values?: unknown[]) => {
    const client = await pool.connect();
    return client.query(query, values).finally(() => client.release());
  }) as pg.Pool['query'];
  return pool;
}
