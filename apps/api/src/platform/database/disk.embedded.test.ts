import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { emptyFlow } from '@signalbox/graph';
import { expect, onTestFinished, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { createInstallation } from '../../testing/installation.ts';
import { ProbedDisk } from '../../testing/probed-disk.ts';
import { spawnSignalbox } from '../../testing/process.ts';
import { flowOf } from '../../testing/runs.ts';
import { Visitors } from '../../testing/visitors.ts';

async function setUp() {
  const installation = await createInstallation(null);
  const disk = new ProbedDisk();
  const visitors = new Visitors();
  const servers = [];
  onTestFinished(async () => {
    for (const server of servers) await server.stop('SIGKILL');
    await installation.remove();
    disk.remove();
  });
  const serve = async (env = disk.env) => {
    const server = spawnSignalbox(['serve'], { ...installation.env, SIGNALBOX_SECRET: 's'.repeat(32), ...env });
    servers.push(server);
    visitors.url = await server.ready;
    return server;
  };
  const names = async () => (await (await visitors.as('admin')).get('/api/flows')).body.flows?.map(({ name }) => name);
  return { folder: installation.env.SIGNALBOX_DATA, disk, visitors, serve, names };
}

test('a power cut after the first start loses nothing that was answered for', { timeout: 180_000 }, async () => {
  const { folder, disk, visitors, serve, names } = await setUp();
  // What interrupted first starts leave behind.
  await rm(join(folder, 'postgres/global'), { recursive: true });
  await writeFile(join(folder, 'postgres.unfinished'), '');
  await mkdir(join(folder, 'postgres.draft-abc'));
  disk.rememberWhatIsSynced();
  const server = await serve();
  const { id } = await visitors.publish(flowOf([{ id: 'ask', type: 'review' }], { name: 'Kept' }));
  const admin = await visitors.as('admin');
  const runs = await Promise.all(Array.from({ length: 10 }, () => bodyOf(admin.post(`/api/flows/${id}/runs`))));
  await server.stop('SIGKILL');
  expect((await readdir(folder)).sort()).toEqual(['lock.sock', 'postgres']);

  await serve({ SIGNALBOX_DATA: disk.afterPowerCut(folder) });
  expect(await names()).toEqual(['Kept']);
  for (const run of runs) expect((await admin.get(`/api/runs/${run.id}?wait=50`)).body.status).toBe('waiting');
});

test('each commit syncs the log, and a checkpoint syncs tables and folders', async () => {
  const { folder, disk, visitors, serve } = await setUp();
  const server = await serve();
  await visitors.as('admin');
  for (const name of ['One', 'Two', 'Three']) {
    disk.takeSyncs();
    await visitors.createFlow(emptyFlow(name));
    expect(disk.takeSyncs()).toContainEqual(expect.stringMatching(/pg_wal\/[0-9A-F]{24}$/));
  }
  expect(await server.stop()).toBe(0);
  expect(disk.takeSyncs()).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/base\/\d+\/\d+$/),
      join(folder, 'postgres/global/pg_control'),
      join(folder, 'postgres/pg_xact'),
    ]),
  );
});

test('a disk that is full or fails is reported, loses nothing, and is used again once it is well', async () => {
  const { disk, visitors, serve, names } = await setUp();
  await serve();
  const admin = await visitors.as('admin');
  const { id } = await visitors.createFlow(emptyFlow('Before'));

  const freeSpace = disk.make('full');
  const refused = await admin.put(`/api/flows/${id}/name`, { name: 'During' });
  expect([refused.status, refused.body.error.code]).toEqual([507, 'disk-full']);
  await expect.poll(async () => (await admin.get('/api/flows')).body.error.code).toBe('disk-full');
  expect((await admin.get('/api/ready')).status).toBe(507);
  expect((await admin.get('/api/health')).status).toBe(200);
  freeSpace();
  await expect.poll(names, { timeout: 50_000 }).toEqual(['Before']);

  const mend = disk.make('broken');
  expect((await admin.post('/api/keys', { name: 'Not synced' })).status).toBeGreaterThanOrEqual(500);
  mend();
  await expect.poll(names, { timeout: 50_000 }).toEqual(['Before']);
  await visitors.createFlow(emptyFlow('After'));
  expect(await names()).toEqual(['After', 'Before']);
}, 180_000);
