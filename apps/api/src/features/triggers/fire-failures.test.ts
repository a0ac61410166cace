import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, post, RunWatcher } from '../../testing/runs.ts';
import { fireFailures } from './fire-failures.ts';

const service = await startHttpServer(({ path }) => ({ status: path === '/broken' ? 400 : 200, body: 'Out of stock' }));
const server = await serverForFile([service]);
const admin = await server.as('admin');
await bodyOf(admin.put('/api/tools/hosts/127.0.0.1'));

const SOON = { timeout: 30_000 };
const breaking = { ...post('ship', `${service.url}/broken`), name: 'Ship it' };
const run = (id: string, body = {}) => bodyOf(admin.post(`/api/flows/${id}/runs?wait=50`, body));
const alertsOf = async (id: string) => (await bodyOf(admin.get(`/api/flows/${id}/runs?source=failure`))).runs;
const watcherOf = ({ slug }) =>
  server.publish(flowOf([{ id: 'alarm', type: 'trigger', kind: 'failure', flow: slug }, post('tell', service.url)]));

const looping = {
  settings: { maxLoopSteps: 2 },
  connections: [{ id: 'again', from: 'count', to: 'count' }],
};

test.each([
  ['failed', flowOf([breaking], { settings: { onFailure: 'stop' } }), 'Ship it', '400'],
  ['completed-with-failures', flowOf([breaking]), 'Ship it', '400'],
  ['capped', flowOf([{ id: 'count', type: 'set', values: { n: 1 } }], looping), 'count', 'cap'],
])('a run that ends as %s starts the flow that watches it, once', async (status, flow, step, error) => {
  const watched = await server.publish({ ...flow, name: `Orders ${status}` });
  const watcher = await watcherOf(watched);
  const failed = await run(watched.id);
  await expect.poll(() => alertsOf(watcher.id), SOON).toHaveLength(1);
  const [alert] = await alertsOf(watcher.id);
  expect((await new RunWatcher(admin, alert).atRest()).input).toEqual({
    ...{ flow: `Orders ${status}`, flowId: watched.id, run: failed.id, status, step },
    error: expect.stringContaining(error),
    link: expect.stringMatching(`^http.*/flows/${watched.id}/runs/${failed.id}$`),
  });

  // As after a crash between starting the alert and removing the notice.
  await server.services.db.failureNotice.upsert({
    where: { runId: failed.id },
    create: { runId: failed.id },
    update: {},
  });
  await fireFailures(server.services);
  expect(await alertsOf(watcher.id)).toHaveLength(1);
  expect(await server.services.db.failureNotice.count({ where: { runId: failed.id } })).toBe(0);
});

test('a flow can watch itself, whatever input it requires, and its failing alert sets off no other', async () => {
  const steps = [
    { id: 'start', type: 'trigger' },
    breaking,
    { id: 'alarm', type: 'trigger', kind: 'failure' },
    post('tell', `${service.url}/broken`, { body: { text: '{{input.error}}' } }),
  ];
  const connections = [
    { id: 'a', from: 'start', to: 'ship' },
    { id: 'b', from: 'alarm', to: 'tell' },
  ];
  const inputs = { order: { type: 'number', required: true } };
  const { id } = await server.publish(flowOf(steps, { connections, inputs }));
  await run(id, { input: { order: 1 } });
  await expect.poll(() => alertsOf(id), SOON).toMatchObject([{ status: 'completed', failures: 1 }]);
  await fireFailures(server.services);
  expect(await alertsOf(id)).toHaveLength(1);
});

test('a run that went well, a preview and another flow set nothing off', async () => {
  const watched = await server.publish(flowOf([post('ship', service.url)]));
  const watcher = await watcherOf(watched);
  await run(watched.id);
  await run((await server.publish(flowOf([breaking]))).id);
  const script = { replies: { ship: [{ error: 'No' }] } };
  const preview = await bodyOf(
    admin.post(`/api/flows/${watched.id}/previews`, { mode: 'rehearsal', flow: flowOf([breaking]), script }),
  );
  expect((await new RunWatcher(admin, preview).atRest()).failures).toBe(1);
  await fireFailures(server.services);
  expect(await alertsOf(watcher.id)).toEqual([]);
});

test("an alert doesn't take a called flow's step for the caller's step of the same id", async () => {
  const called = await server.publish(flowOf([breaking]));
  const own = { ...post('ship', service.url), name: 'Ship the gift' };
  const watched = await server.publish(flowOf([own, { id: 'sub', type: 'flow', flow: called.slug }]));
  const watcher = await watcherOf(watched);
  await run(watched.id);
  await expect.poll(() => alertsOf(watcher.id), SOON).toHaveLength(1);
  const [alert] = await alertsOf(watcher.id);
  expect((await new RunWatcher(admin, alert).atRest()).input.step).toBe('sub/ship');
});

test('a watched flow can be deleted, and its watcher goes on with the others', async () => {
  const [gone, kept] = [await server.publish(flowOf([breaking])), await server.publish(flowOf([breaking]))];
  const alarms = [gone, kept].map(({ slug }, at) => ({ id: `on${at}`, type: 'trigger', kind: 'failure', flow: slug }));
  const watcher = await server.publish(flowOf([...alarms, post('tell', service.url)]));
  await run(gone.id);
  await expect.poll(() => alertsOf(watcher.id), SOON).toHaveLength(1);
  expect((await admin.delete(`/api/flows/${gone.id}`)).status).toBe(204);
  await run(kept.id);
  await expect
    .poll(() => alertsOf(watcher.id), SOON)
    .toMatchObject([
      { trigger: 'on1', status: 'completed' },
      { trigger: 'on0', status: 'completed' },
    ]);
});
