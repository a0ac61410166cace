import { DBOS } from '@dbos-inc/dbos-sdk';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, test, vi } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, Gate, RunWatcher, task } from '../../testing/runs.ts';
import { LEASE_DROPPED } from './queue.ts';
import { deletePastLeases } from './take-over.ts';

const gate = new Gate();
const model = await startModelServer(() => gate.pass('Done'));
const server = await serverForFile([model], { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model' });
const admin = await server.as('admin');
// It would delete the workflows that these tests look at.
const clearing = vi.spyOn(server.services.worker, 'clearQueue').mockResolvedValue();

const start = async (flowId: string) => new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${flowId}/runs`)));
const leasesOf = ({ id }: RunWatcher) => DBOS.listWorkflows({ workflow_id_prefix: id });
const quick = await server.publish(flowOf([{ id: 'a', type: 'set', values: { a: 1 } }]));

test('a lone run is a workflow that waits in no queue, and is cleared away when it has ended', async () => {
  const run = await start(quick.id);
  await vi.waitFor(
    async () => expect(await leasesOf(run)).toMatchObject([{ status: 'SUCCESS', queueName: undefined }]),
    20_000,
  );
  await deletePastLeases(server.services);
  expect(await leasesOf(run)).toEqual([]);
});

test('a run that never reached DBOS, or whose workflow DBOS dropped, is taken up', async () => {
  vi.spyOn(DBOS, 'startWorkflow').mockReturnValueOnce(() => Promise.reject(new Error('Down')));
  const unsent = await start(quick.id);
  const { queue, programs, pubsub } = server.services;
  vi.spyOn(programs, 'ofRun')
    .mockImplementationOnce((run) => programs.ofVersion(run.flowId, 1))
    .mockImplementationOnce(() => gate.pass(new Error('Too late')).then((error) => Promise.reject(error)));
  gate.close();
  const holds = vi.spyOn(queue, 'holds').mockReturnValue(false);
  const dropped = await start(quick.id);
  pubsub.publish(LEASE_DROPPED);
  for (const run of [unsent, dropped]) expect((await run.atRest()).status).toBe('completed');
  holds.mockRestore();
  gate.open();
  expect([(await leasesOf(unsent)).length, (await leasesOf(dropped)).length]).toEqual([1, 2]);
});

test('a lease that fails is retried after a delay, and the run is aborted once ten were lost', async () => {
  const { programs, db } = server.services;
  const failOnce = () =>
    vi
      .spyOn(programs, 'ofRun')
      .mockImplementationOnce((run) => programs.ofVersion(run.flowId, 1))
      .mockRejectedValueOnce(new Error('Broken'));
  failOnce();
  const run = await start(quick.id);
  expect((await run.atRest()).status).toBe('completed');
  expect(await leasesOf(run)).toMatchObject([{ status: 'ERROR' }, { delayUntilEpochMS: expect.any(Number) }]);

  gate.close();
  const doomed = await start((await server.publish(flowOf([task('work')]))).id);
  await vi.waitUntil(() => gate.waiting === 1, 20_000);
  await db.run.update({ where: { id: doomed.id }, data: { lostLeases: 9 } });
  await DBOS.cancelWorkflow(`${doomed.id}/1`);
  server.services.pubsub.publish(LEASE_DROPPED);
  expect(await doomed.atRest()).toMatchObject({ status: 'aborted', message: expect.stringContaining('10 workers') });
  gate.open();
});

test('a worker that was given up for dead stores nothing and makes no further call', async () => {
  const { queue, pubsub } = server.services;
  const { id } = await server.publish(flowOf([task('first'), task('second')]));
  const asked = model.requests.length;
  gate.close();
  const run = await start(id);
  for (const lease of [1, 2]) {
    await vi.waitUntil(() => gate.waiting === lease, 20_000);
    await DBOS.cancelWorkflow(`${run.id}/${lease}`);
    pubsub.publish(LEASE_DROPPED);
  }
  await vi.waitUntil(() => gate.waiting === 3, 20_000);
  gate.open();
  expect((await run.atRest()).status).toBe('completed');
  await vi.waitUntil(() => queue.places.held === 0, 20_000);
  expect((await run.events('call-answered')).map(({ call }) => call)).toEqual(['first@1.agent.1', 'second@1.agent.1']);
  expect(model.requests).toHaveLength(asked + 4);
});

test('an idle embedded installation stops DBOS, and the next runs start it again', async () => {
  clearing.mockRestore();
  const { queue, worker, database } = server.services;
  const rest = () =>
    vi.waitFor(async () => {
      await worker.clearQueue();
      await worker.clearQueue();
      await queue.dbos.settled();
      expect(DBOS.isInitialized()).toBe(!database.embedded);
    }, 20_000);
  await rest();
  const runs = await Promise.all([start(quick.id), start(quick.id)]);
  for (const run of runs) expect((await run.atRest()).status).toBe('completed');

  await rest();
  vi.spyOn(queue.places, 'isHeldUp').mockReturnValueOnce(true);
  const queued = await start(quick.id);
  expect((await queued.atRest()).status).toBe('completed');

  await rest();
  await server.restart();
  expect((await (await start(quick.id)).atRest()).status).toBe('completed');
});
