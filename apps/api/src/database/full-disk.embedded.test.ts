import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { emptyFlow } from '@signalbox/graph';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../server.ts';
import { createInstallation } from '../testing/installation.ts';
import { TestServer } from '../testing/test-server.ts';

/** Gives back the function that frees the space. Filling a real disk would take the right to mount one. */
function fillTheDisk(): () => void {
  const spies = [
    vi.spyOn(fs, 'statfsSync').mockReturnValue({ bavail: 0, bsize: 4096 }),
    vi.spyOn(fs, 'writeSync').mockImplementation(() => {
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    }),
  ];
  syncBuiltinESMExports();
  return () => {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  };
}

test('the embedded database says that its disk is full, loses nothing, and comes back by itself', async () => {
  const installation = await createInstallation(null);
  const env = { ...installation.env, LOG_LEVEL: 'silent' };
  const server = new TestServer(installation, await startServer(env));
  onTestFinished(() => server.stop());
  const admin = await server.as('admin');
  const { id } = await server.createFlow(emptyFlow('Before'));
  const names = async () => (await admin.get('/api/flows')).body.flows?.map(({ name }) => name);

  const freeSpace = fillTheDisk();
  onTestFinished(freeSpace);
  const refused = await admin.put(`/api/flows/${id}/name`, { name: 'During' });
  expect([refused.status, refused.body.error.code]).toEqual([507, 'disk-full']);
  await expect.poll(async () => (await admin.get('/api/flows')).body.error.code).toBe('disk-full');
  expect((await admin.get('/api/ready')).status).toBe(507);
  expect((await admin.get('/api/health')).status).toBe(200);

  freeSpace();
  await expect.poll(names, { timeout: 30_000 }).toEqual(['Before']);
  await server.createFlow(emptyFlow('After'));
  expect(await names()).toEqual(['After', 'Before']);
});
