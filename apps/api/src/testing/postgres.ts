import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

export interface Postgres {
  url: string;
  start(): Promise<void>;
  /** As abruptly as a crash. */
  stop(): Promise<void>;
  remove(): Promise<void>;
}

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** The folder of the Postgres server's programs, if they are installed. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).reverse() : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...versions.map((v) => join(DEBIAN_FOLDER, v, 'bin'))];
  return folders.find((folder) => ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(folder, name))));
}

/** Starts a Postgres server of the caller's own. Only a `durable` one waits for the disk at each commit. */
export async function startPostgres({ durable = false } = {}): Promise<Postgres> {
  const programs = findPostgres();
  if (!programs) throw new Error('No Postgres server is installed');
  const folder = await mkdtemp(join(tmpdir(), 'signalbox-postgres-'));
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined;
  if (user) await chown(folder, user.uid, user.gid);
  const run = async (program: string, ...args: string[]): Promise<void> => {
    await promisify(execFile)(join(programs, program), ['-D', join(folder, 'data'), ...args], { ...user, cwd: folder });
  };

  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k '' -c max_connections=300 -c fsync=${durable}`;
  const start = (): Promise<void> => run('pg_ctl', 'start', '--wait', '-l', join(folder, 'log'), '-o', options);
  const stop = (): Promise<void> => run('pg_ctl', 'stop', '--wait', '-m', 'immediate');
  await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async remove() {
      if (existsSync(join(folder, 'data/postmaster.pid'))) await stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function idOfNobody(flag: string): number {
  return Number(execFileSync('id', [flag, 'nobody']));
}
