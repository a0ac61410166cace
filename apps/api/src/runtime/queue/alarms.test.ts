import { DBOS } from '@dbos-inc/dbos-sdk';
import { sketch } from '@signalbox/graph/testing';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { expect, test, vi } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, post, RunWatcher } from '../../testing/runs.ts';

const sentTo = (path: string) => outside.requests.filter((request) => request.path === path);
const outside = await startHttpServer(({ path }) => {
  if (path === '/down') return { status: 503 };
  return path === '/flaky' && sentTo(path).length < 3
    ? { status: 429, headers: sentTo(path).length === 1 ? { 'retry-after': '2' } : {} }
    : {};
});
const server = await serverForFile([outside], { SIGNALBOX_ALLOWED_HOSTS: outside.host });
const admin = await server.as('admin');

const waiting = await server.publish(flowOf([{ id: 'rest', type: 'wait', seconds: '{{input.seconds}}' }]));
const start = async (flowId: string, input = {}) =>
  new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${flowId}/runs`, { input })));
const statusOf = async ({ id }: RunWatcher) => (await server.services.runs.summary(id)).status;
const comesTo = (run: RunWatcher, status: string) => vi.waitUntil(async () => (await statusOf(run)) === status, 20_000);
const alarmsOf = ({ id }: RunWatcher) => DBOS.listWorkflows({ workflow_id_prefix: `${id}/alarm` });

test('a wait holds no worker, outlasts a restart, and ends no sooner than it should', async () => {
  const run = await start(waiting.id, { seconds: 3 });
  await vi.waitFor(async () => expect(await alarmsOf(run)).toMatchObject([{ status: 'DELAYED' }]), 20_000);
  await vi.waitUntil(() => server.services.queue.places.held === 0);
  const { status, waitingUntil } = await server.services.runs.summary(run.id);
  expect(status).toBe('waiting');
  await server.restart();
  const ended = await run.atRest();
  expect(ended).toMatchObject({ status: 'completed', waitingUntil: null });
  expect(Date.parse(ended.finishedAt ?? '')).toBeGreaterThanOrEqual(Date.parse(waitingUntil ?? ''));
});

test('attempts carry one idempotency key and heed Retry-After, and a caller that waits gets the result', async () => {
  const { id } = await server.publish(
    flowOf([{ ...post('send', `${outside.url}/flaky`), retry: { delaySeconds: 0.05 } }]),
  );
  const { status, body } = await admin.post(`/api/flows/${id}/runs?wait=30`, {});
  expect([status, body.status, body.failures]).toEqual([200, 'completed', 0]);
  expect(body.steps[0].durationMs).toBeGreaterThanOrEqual(2000);
  const keys = sentTo('/flaky').map(({ headers }) => headers['idempotency-key']);
  expect(keys).toEqual(Array(3).fill(`${body.id}-send@1.tool.1`));
});

test('a developer can skip ahead, once, and that is audited', async () => {
  const started = await admin.post(`/api/flows/${waiting.id}/runs?wait=50`, { input: { seconds: 86_400 } });
  expect([started.status, started.body.status]).toEqual([202, 'waiting']);
  const run = new RunWatcher(admin, started.body);
  const [tester, developer] = [await server.as('tester'), await server.as('developer')];
  const skip = (client = developer, body = {}) => client.post(`/api/runs/${run.id}/skip`, body);
  expect([(await skip(tester)).status, (await skip(developer, { call: 'other' })).status]).toEqual([403, 409]);
  expect((await Promise.all([skip(), skip()])).map(({ status }) => status).sort()).toEqual([202, 409]);
  await comesTo(run, 'completed');
  const entries = await server.services.db.auditEntry.findMany({ where: { action: 'run.wait-skipped' } });
  expect(entries.map(({ details }) => JSON.parse(details))).toMatchObject([{ runId: run.id, step: 'rest' }]);
  await vi.waitFor(async () => expect(await alarmsOf(run)).toEqual([]));
});

test('a run that waits can be cancelled', async () => {
  const run = await start(waiting.id, { seconds: 86_400 });
  await comesTo(run, 'waiting');
  await bodyOf(run.post('cancel'));
  expect(await run.atRest()).toMatchObject({ status: 'cancelled', waitingUntil: null });
});

test('a rehearsal does not wait, and a preview does until its tester skips ahead', async () => {
  const tester = await server.as('tester');
  const preview = async (mode: string) => {
    const body = { mode, input: { seconds: 3600 } };
    return new RunWatcher(tester, await bodyOf(tester.post(`/api/flows/${waiting.id}/previews`, body)));
  };
  expect((await (await preview('rehearsal')).atRest()).status).toBe('completed');
  const real = await preview('real');
  expect((await real.atRest()).status).toBe('waiting');
  await bodyOf(real.post('skip', {}));
  await comesTo(real, 'completed');
});

test('a rehearsal ends its waits in the order of a script, and keeps its time', async () => {
  const flow = sketch(
    {
      go: { type: 'trigger' },
      long: { type: 'wait', seconds: 7200 },
      short: { type: 'wait', seconds: 60 },
      late: { type: 'set', values: { at: '{{= now() }}' } },
      early: {},
    },
    { 'go>long': null, 'go>short': null, 'long>late': null, 'short>early': null },
  );
  const script = { now: '2027-01-01T09:00:00Z', replies: { early: [{ text: 'Hi', delayMs: 20 }] } };
  const started = await bodyOf(admin.post(`/api/flows/${waiting.id}/previews`, { mode: 'rehearsal', flow, script }));
  const run = new RunWatcher(admin, started);
  expect(await run.atRest()).toMatchObject({ status: 'completed', stm: { at: '2027-01-01T11:00:00Z' } });
  expect((await run.events('step-finished')).map(({ step }) => step)).toEqual(['go', 'short', 'early', 'long', 'late']);
});

test('a run whose alarm was lost is woken all the same', async () => {
  const run = await start(waiting.id, { seconds: 2 });
  await vi.waitUntil(async () => (await alarmsOf(run)).length > 0, 20_000);
  await DBOS.deleteWorkflows((await alarmsOf(run)).map(({ workflowID }) => workflowID));
  await server.services.db.run.update({ where: { id: run.id }, data: { waitingUntil: new Date(Date.now() - 10_000) } });
  await server.services.worker.checkAlarms();
  expect((await run.atRest()).status).toBe('completed');
});

test('an idle embedded installation starts DBOS again for an alarm that is near', async () => {
  const { worker, queue, database } = server.services;
  const run = await start(waiting.id, { seconds: 3 });
  await comesTo(run, 'waiting');
  await vi.waitFor(async () => {
    await worker.clearQueue();
    await queue.dbos.settled();
    expect(DBOS.isInitialized()).toBe(!database.embedded);
  }, 20_000);
  await worker.checkAlarms();
  expect((await run.atRest()).status).toBe('completed');
});

test('failed is a status in results, filters and metrics', async () => {
  const steps = [post('book', `${outside.url}/down`), post('tell', `${outside.url}/told`)];
  const { id } = await server.publish(flowOf(steps, { settings: { onFailure: 'stop' } }));
  const run = await (await start(id)).atRest();
  expect(run).toMatchObject({
    status: 'failed',
    stm: { book: { errorStatus: 503 } },
    message: expect.stringContaining('503'),
  });
  expect(sentTo('/told')).toEqual([]);
  expect((await bodyOf(admin.get(`/api/flows/${id}/runs?status=failed`))).runs).toMatchObject([{ id: run.id }]);
  expect(await server.services.metrics.metrics()).toContain(
    'signalbox_runs_ended_total{source="manual",status="failed"} 1',
  );
});

test('a policy decides after a short wait, and denies where it would wait too long', async () => {
  const policy = sketch(
    {
      in: { type: 'trigger', kind: 'request' },
      rest: { type: 'wait', seconds: '{{input.args.seconds}}' },
      yes: { type: 'end', outcome: 'approve' },
    },
    { 'in>rest': null, 'rest>yes': null },
  );
  await server.publish(policy, { activate: true });
  const agent = { id: 'agent-1', slug: 'support', name: 'Support' };
  const decide = async (seconds: number) =>
    (await server.services.requests.decide({ agent, server: 'pay', tool: 'refund', args: { seconds } })).decision;
  expect(await Promise.all([decide(1.5), decide(3600)])).toEqual(['approve', 'deny']);
});
