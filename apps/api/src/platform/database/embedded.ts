import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { Teardown } from '../process/teardown.ts';
import { makeDataFolder } from './data-folder.ts';
import type { Connection } from './database.ts';
import { EmbeddedServer } from './embedded-server.ts';
import { lockFolder } from './folder-lock.ts';
import { GroupCommit } from './group-commit.ts';
import { surviveLostConnections } from './pool.ts';

const TIDY_EVERY_MS = 10 * 60_000;

/** Postgres in a thread of this process, behind a socket so that the same driver serves it and a real server. */
export function connectEmbedded(dataFolder: string): Promise<Connection> {
  return Teardown.unlessBuilt(async (teardown) => {
    await makeDataFolder(dataFolder);
    // The socket asks for no password. What guards it is this folder, which only its owner can enter.
    const socketFolder = await mkdtemp(join(tmpdir(), 'signalbox-'));
    teardown.add(() => rm(socketFolder, { recursive: true, force: true }));
    teardown.add(await lockFolder(dataFolder, socketFolder));
    const server = new EmbeddedServer(dataFolder, join(socketFolder, '.s.PGSQL.5432'));
    await server.start();
    teardown.add(() => server.stop());
    const url = `postgres://postgres@localhost/postgres?host=${encodeURIComponent(socketFolder)}`;
    const pool = singleConnectionPool(url, server);
    teardown.add(() => pool.end());
    // A turn that fails is made up for by the next.
    const tidying = setInterval(() => tidy(pool).catch(() => {}), TIDY_EVERY_MS);
    teardown.add(() => clearInterval(tidying));
    return { url, pool, close: () => teardown.run() };
  });
}

/** What a server's background processes do. PGlite has none, so its old rows and its log would only ever grow. */
async function tidy(pool: pg.Pool): Promise<void> {
  // On a client of its own, as a vacuum can't share a transaction.
  const client = await pool.connect();
  try {
    await client.query('vacuum analyze');
    await client.query('checkpoint');
  } finally {
    client.release();
  }
}

/** PGlite has one session. Given several connections it mixes up their answers, so everything shares one. */
function singleConnectionPool(connectionString: string, server: EmbeddedServer): pg.Pool {
  const pool = new pg.Pool({ connectionString, max: 1, idleTimeoutMillis: 0 });
  const connect = pool.connect.bind(pool);
  pool.connect = () =>
    connect().catch((cause) => {
      throw server.isDiskFull ? Object.assign(new Error('The disk is full', { cause }), { code: 'ENOSPC' }) : cause;
    });
  // The pool's own `query` also reconnects after any SQL error, and the server may refuse that as a second connection.
  const group = new GroupCommit(pool);
  pool.query = ((query: string | pg.QueryConfig, values?: unknown[]) => group.query(query, values)) as pg.Pool['query'];
  return surviveLostConnections(pool);
}
