import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { RunWatcher } from '../../testing/runs.ts';

const server = await serverForFile();

test('a step waits only for as long as its run goes on', async () => {
  const admin = await server.as('admin');
  const steps = { note: { type: 'set' }, ask: { type: 'review' } };
  const { id } = await server.publish(sketch(steps, { 'note>ask': null }));
  const run = new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${id}/runs?wait=50`)));
  expect((await run.atRest()).steps).toMatchObject([{ status: 'ok' }, { status: 'waiting' }]);
  await run.post('cancel');
  await expect
    .poll(() => run.atRest(), { timeout: 20_000 })
    .toMatchObject({
      status: 'cancelled',
      steps: [{ status: 'ok' }, { status: 'cancelled' }],
    });
});
