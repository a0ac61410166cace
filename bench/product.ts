import { readFileSync } from 'node:fs';
import { createInstallation, spawnSignalbox, startPostgres, Visitors } from '@signalbox/api/testing';

export interface Product {
  visitors: Visitors;
  databaseUrl: string;
  peakMb(): number;
}

/** Runs `work` against the built server, on a Postgres server of its own that waits for the disk at each commit. */
export async function withProduct<Result>(
  work: (product: Product) => Promise<Result>,
  settings: Record<string, string> = {},
): Promise<Result> {
  const postgres = await startPostgres({ durable: true });
  const { env, remove } = await createInstallation(postgres.url);
  const server = spawnSignalbox(['serve'], {
    ...env,
    SIGNALBOX_POOL_SIZE: '10',
    SIGNALBOX_ALLOWED_HOSTS: '127.0.0.1',
    ...settings,
  });
  try {
    const visitors = new Visitors();
    visitors.url = await server.ready;
    return await work({ visitors, databaseUrl: env.DATABASE_URL ?? '', peakMb: () => peakMbOf(server.child.pid) });
  } finally {
    await server.stop();
    await remove();
    await postgres.remove();
  }
}

/** Linux only. */
export function peakMbOf(pid: number | undefined): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}
