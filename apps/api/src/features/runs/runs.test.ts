import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, test, vi } from 'vitest';
import { LogWriter } from '../../runtime/log/log-writer.ts';
import { firstIdAt } from '../../runtime/log/run-id.ts';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, Gate, RunWatcher, task } from '../../testing/runs.ts';

const gate = new Gate();
const model = await startModelServer(() => gate.pass('Done'));
const server = await serverForFile([model], {
  OPENAI_BASE_URL: model.url,
  OPENAI_MODEL: 'main-model',
  SIGNALBOX_MAX_RUNS: '4',
  SIGNALBOX_MAX_MODEL_CALLS: '3',
});
const admin = await server.as('admin');
const key = await server.withApiKey();

const echo = (version: number) =>
  flowOf([{ id: 'echo', type: 'set', values: { said: '{{input.text}}', version } }], {
    inputs: { text: { type: 'text', required: true } },
  });
const start = (flowId: string, body: object = {}, by = key, headers = {}) =>
  by.post(`/api/flows/${flowId}/runs?wait=50`, body, headers);
const startOnly = async (flowId: string) => new RunWatcher(admin, await bodyOf(key.post(`/api/flows/${flowId}/runs`)));
const list = async (flowId: string, query = '') => (await bodyOf(key.get(`/api/flows/${flowId}/runs?${query}`))).runs;
const metric = async (name: string) =>
  Number(new RegExp(`^signalbox_${name} (.*)`, 'm').exec((await key.get('/api/metrics')).text)?.[1]);

test('a key runs the published version once for each idempotency key, and any text survives', async () => {
  const { id } = await server.publish(echo(1));
  const input = { text: 'nul \0, half a pair \ud83d, 日本語' };
  const headers = { 'idempotency-key': 'order-1' };
  const answers = await Promise.all([1, 2, 3].map(() => start(id, { input }, key, headers)));
  expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  expect(answers[0]).toMatchObject({ status: 200, body: { source: 'api', stm: { said: input.text } } });
  expect((await start(id, { input: {} })).body.error).toMatchObject({ code: 'bad-input', field: 'text' });

  await server.publish(echo(2), { id });
  expect((await start(id, { input, version: 1 })).status).toBe(403);
  const old = new RunWatcher(admin, await bodyOf(start(id, { input, version: 1 }, admin)));
  const again = new RunWatcher(admin, await bodyOf(old.post('again')));
  expect(await again.atRest()).toMatchObject({ source: 'manual', input, stm: { version: 1 } });
  expect((await admin.get(`/api/runs/${again.id}/flow`)).body.flow).toEqual(echo(1));
  const tester = new RunWatcher(await server.as('tester'), old);
  for (const action of ['again', 'cancel']) expect((await tester.post(action)).status).toBe(403);
  expect((await tester.post('messages', { text: 'Only a preview takes this' })).status).toBe(403);
  expect(await list(id)).toHaveLength(3);
  expect((await start((await server.createFlow(echo(1))).id, { input })).body.error.code).toBe('not-published');
});

test('lists are paged and filtered', async () => {
  const { id } = await server.publish(
    flowOf(
      [
        { id: 'in', type: 'trigger', kind: 'manual' },
        { id: 'side', type: 'trigger', kind: 'webhook' },
        { id: 'fails', type: 'action', tool: 'absent', args: {} },
      ],
      { connections: [{ id: 'big', from: 'in', to: 'fails', when: { expression: 'input.n > 1' } }] },
    ),
  );
  const runs = [];
  for (const n of [1, 2, 'text']) runs.push(await bodyOf(start(id, { trigger: 'in', input: { n } })));
  runs.push(await bodyOf(start(id, { trigger: 'side' }, admin)));
  const found = async (query: string) =>
    (await list(id, query)).map((run) => runs.findIndex(({ id }) => id === run.id));

  expect(await found('status=completed')).toEqual([3, 2, 1, 0]);
  expect(await found('status=completed-with-failures')).toEqual([1]);
  expect(await found('source=manual')).toEqual([3]);
  expect(await found('trigger=in&version=1')).toEqual([2, 1, 0]);
  expect(await found('version=2')).toEqual([]);
  expect(await found('took=big')).toEqual([1]);
  expect(await found('undecided=big')).toEqual([2]);
  expect(await found(`since=${runs[1].createdAt}&until=${runs[3].createdAt}`)).toEqual([2, 1]);
  const { next } = await bodyOf(key.get(`/api/flows/${id}/runs?limit=3`));
  expect((await key.get(`/api/flows/${id}/runs?cursor=${next}`)).body).toMatchObject({
    runs: [{ id: runs[0].id }],
    next: null,
    previous: null,
    retried: [],
  });
  const { previous } = await bodyOf(key.get(`/api/flows/${id}/runs?limit=1&cursor=${next}`));
  expect(await found(`limit=1&cursor=${previous}`)).toEqual([1]);
  expect((await key.get('/api/flows/nothing/runs')).status).toBe(404);
});

// One place of each kind is kept for people.
test('runs and model calls past their limits wait, and a queued run can be cancelled at once', async () => {
  const { id } = await server.publish(flowOf([task('work')]));
  const asked = model.requests.length;
  gate.close();
  const runs = [];
  for (let count = 0; count < 5; count++) runs.push(await startOnly(id));
  await vi.waitUntil(async () => gate.waiting === 2 && (await metric('model_calls_queued')) === 1, 20_000);
  expect([await metric('runs_under_way'), await metric('runs_queued')]).toEqual([3, 2]);

  await runs[4].post('cancel');
  expect((await runs[4].atRest()).status).toBe('cancelled');
  gate.open();
  for (const run of runs.slice(0, 4)) expect((await run.atRest()).result).toBe('Done');
  expect(model.requests).toHaveLength(asked + 4);
});

test('a run keeps the called flow that it began with, and is aborted if nothing is left of that', async () => {
  const inner = (value: number) => flowOf([{ id: 'a', type: 'set', values: { value } }], { name: 'Inner' });
  const called = await server.publish(inner(1));
  const outer = await server.publish(
    flowOf(
      [
        { id: 'ask', type: 'review' },
        { id: 'call', type: 'flow', flow: called.slug },
      ],
      {
        connections: [{ id: 'yes', from: 'ask', to: 'call', exit: 'approved' }],
      },
    ),
  );
  const [first, second] = [await startOnly(outer.id), await startOnly(outer.id)];
  const approve = async (run: RunWatcher) => {
    await run.atRest();
    await server.services.runs.command(run.id, {
      type: 'call-answered',
      call: 'ask@1.review.1',
      answer: { decision: 'approved' },
    });
    return run.atRest();
  };
  await server.publish(inner(2), { id: called.id });
  expect((await approve(first)).result).toEqual({ value: 1 });

  await second.atRest();
  // As 0.1.0 deleted a flow.
  await server.services.db.flow.delete({ where: { id: called.id } });
  await server.restart();
  expect(await approve(second)).toMatchObject({ status: 'aborted', message: expect.stringContaining('deleted') });
  expect((await admin.get(`/api/runs/${first.id}/flow`)).body.called).toEqual([]);
});

test("a former lease's events are refused even in one statement with the holder's", async () => {
  const { id: flowId } = await server.publish(flowOf([{ id: 'ask', type: 'review' }]));
  const { id } = await (await startOnly(flowId)).atRest();
  const { database, db, log, runs, stopping } = server.services;
  const { lastSeq } = await db.run.update({ where: { id }, data: { leaseNumber: 2 } });
  const writer = new LogWriter(database.pool, log, stopping);
  const progress = { status: 'waiting', outcome: null, failures: 0, inputTokens: 0, outputTokens: 0 } as const;
  const append = (leaseNumber: number, call: string) =>
    writer.append({
      id,
      leaseNumber,
      commandsDone: 0,
      progress: { ...progress, lastSeq: lastSeq + 1 },
      events: [{ type: 'tool-sent', call }],
    });

  expect(await Promise.all([append(1, 'former'), append(2, 'holder')])).toMatchObject([
    undefined,
    { status: 'waiting' },
  ]);
  expect(await runs.log(id, lastSeq)).toMatchObject([{ event: { call: 'holder' } }]);
});

test('retention deletes only what ended long enough ago', async () => {
  const { id: flowId } = await server.publish(echo(1));
  const stored = async (days: number, source: string, status: string) => {
    const at = new Date(Date.now() - days * 86_400_000);
    const row = { flowId, source, status, pins: '[]', trigger: 'echo', chat: false, lastSeq: 1, leasedAt: at };
    const times = { createdAt: at, finishedAt: status === 'completed' ? at : null };
    const version = source === 'api' ? 1 : null;
    return (await server.services.db.run.create({ data: { id: firstIdAt(at), version, ...row, ...times } })).id;
  };
  const kept = [
    await stored(1, 'preview', 'completed'),
    await stored(5, 'api', 'completed'),
    await stored(20, 'api', 'waiting'),
  ];
  await Promise.all([
    stored(3, 'preview', 'completed'),
    stored(4, 'rehearsal', 'paused'),
    stored(11, 'api', 'completed'),
  ]);

  await bodyOf(admin.put('/api/run-retention', { runDays: 10, previewDays: 2 }));
  await vi.waitFor(async () => expect((await list(flowId)).map(({ id }) => id)).toEqual(kept), 20_000);
  expect((await admin.get('/api/run-retention')).body).toEqual({ runDays: 10, previewDays: 2, idleChatHours: 168 });
});
