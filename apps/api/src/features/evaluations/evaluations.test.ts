import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { SignJWT } from 'jose';
import type { Pool } from 'pg';
import { beforeEach, describe, expect, test } from 'vitest';
import { Timer } from '../../platform/timer/timer.ts';
import { bodyOf, type Untyped } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { auditEntries, eventually } from '../../testing/policies.ts';
import { flowOf, Gate, post, task } from '../../testing/runs.ts';
import { ROWS_AT_ONCE, RowRunner } from './row-runner.ts';

const gate = new Gate();
/** It calls everything spam, unless it is told to be careful or is the large model. */
const model = await startModelServer(({ kind, model, body }) => {
  const prompt = JSON.stringify(body.messages);
  if (kind === 'judge') return { answers: [true] };
  if (model === 'missing') return { status: 404 };
  const isCareful = prompt.includes('carefully') || model === 'large';
  return gate.pass(isCareful && !prompt.includes('prize') ? 'HAM' : 'SPAM');
});
const shop = await startHttpServer(() => ({ body: { ok: true } }));
const server = await serverForFile([model, shop], {
  OPENAI_BASE_URL: model.url,
  OPENAI_MODEL: 'small',
  SIGNALBOX_ALLOWED_HOSTS: shop.host,
  SIGNALBOX_DRAIN_TIMEOUT: '0',
});
const [admin, tester] = [await server.as('admin'), await server.as('tester')];

const sorter = (how = '', more: object[] = []) =>
  flowOf([task('sort', { instructions: `Sort ${how} {{input.text}}`, markers: ['SPAM', 'HAM'] }), ...more], {
    inputs: { text: { type: 'text' } },
    connections: more.map(({ id }: Untyped) => ({ id: `to-${id}`, from: 'sort', to: id })),
  });
const mails = (count: number): string =>
  ['text,expected', ...Array.from({ length: count }, (_, at) => `Mail ${at},HAM`)].join('\n');
const LIVE = [{ version: 1 }];

async function setUp(csv: string, flow = sorter()) {
  const { id } = await server.publish(flow);
  const path = `/api/flows/${id}`;
  const dataSet = await bodyOf(tester.post(`${path}/data-sets?name=mail.csv`, new Blob([csv])));
  const start = async (body: object = {}, by = admin): Promise<string> => {
    const started = await bodyOf(by.post(`${path}/evaluations`, { dataSetId: dataSet.id, variants: LIVE, ...body }));
    return `${path}/evaluations/${started.id}`;
  };
  const setDraft = async (document: object) =>
    bodyOf(admin.put(`${path}/draft`, { document, revision: (await bodyOf(admin.get(path))).revision }));
  return { id, path, dataSet, start, setDraft };
}

function ended(evaluation: string, status = 'finished'): Promise<Untyped> {
  return eventually(async () => {
    const report = await bodyOf(admin.get(evaluation));
    expect(report.status).toBe(status);
    return report;
  });
}

const held = (count: number) => eventually(async () => expect(gate.waiting).toBe(count));
const rowsOf = async (address: string, query = '') => (await bodyOf(tester.get(`${address}/rows${query}`))).rows;

beforeEach(async () => {
  gate.open();
  model.requests.length = 0;
  shop.requests.length = 0;
  await bodyOf(admin.put('/api/models/prices', { provider: 'main', model: 'small', input: 10_000, output: 0 }));
});

describe('a comparison', () => {
  const CSV = 'text,expected\nWin a prize,SPAM\n=1+1,HAM\nLunch?,HAM\nCheap pills,SPAM';

  test('is of the live version and the draft as it was at the start', async () => {
    const { id, path, dataSet, start, setDraft } = await setUp(CSV);
    await setDraft(sorter('carefully'));
    const variants = [{ version: 1 }, { version: null }];
    const { estimate, checks } = await bodyOf(
      tester.post(`${path}/evaluations/estimate`, { dataSetId: dataSet.id, variants }),
    );
    expect([estimate.calls, estimate.cost > 0, checks, model.requests]).toMatchObject([
      8,
      true,
      [{ kind: 'expected' }],
      [],
    ]);

    const evaluation = await start({ variants }, tester);
    await setDraft(sorter());
    const { summaries, comparison } = await ended(evaluation);
    expect(comparison).toMatchObject({ better: [1, 2], worse: [3], verdict: 'unclear' });
    expect(summaries).toMatchObject([
      { verdicts: { right: 2 }, cost: 0.4 },
      {
        verdicts: { right: 3 },
        confusion: [
          {
            classes: ['HAM', 'SPAM'],
            counts: [
              [2, 0],
              [1, 1],
            ],
          },
        ],
      },
    ]);
    expect(await rowsOf(evaluation, '?show=worse')).toMatchObject([
      { number: 4, change: 'worse', results: [{ answer: 'SPAM' }, { answer: 'HAM', verdict: 'wrong' }] },
    ]);
    expect((await tester.get(`${evaluation}/export`)).text).toContain("'=1+1");
    expect((await bodyOf(admin.get(`${path}/spending`))).today).toMatchObject({ knownCost: 0.8, requests: 8 });
    expect(await auditEntries(admin, { action: 'evaluation.started', search: id })).toMatchObject([
      { actorName: 'Test Tester', details: { variants: ['Version 1', 'Draft'] } },
    ]);
  });

  test('is of two models on one step, and rows that got no answer can be tried again', async () => {
    const { start } = await setUp(CSV, sorter('', [post('tell', shop.url)]));
    const evaluation = await start({
      step: 'sort',
      variants: ['missing', 'large'].map((model) => ({ version: 1, model })),
    });
    expect((await ended(evaluation)).summaries).toMatchObject([
      { verdicts: { 'not-run': 4 } },
      { verdicts: { right: 3 } },
    ]);

    model.requests.length = 0;
    await bodyOf(tester.post(`${evaluation}/resume`, { again: true }));
    await ended(evaluation);
    expect(model.requests.map((request) => request.model)).toEqual(Array(4).fill('missing'));
  });

  test('leaves out the rows that no check applies to, and keeps the numbers of the rest', async () => {
    const { path, dataSet, start } = await setUp('text,expected\nLunch?,\nWin a prize,SPAM\nTotal,2');
    expect(dataSet).toMatchObject({ rows: 2, leftOut: expect.stringContaining('row 4') });
    const found = await bodyOf(tester.post(`${path}/evaluations/estimate`, { dataSetId: dataSet.id, variants: LIVE }));
    expect(found).toMatchObject({ unchecked: 1, estimate: { calls: 1 } });
    const evaluation = await start();
    expect(await ended(evaluation)).toMatchObject({ rows: 1, summaries: [{ score: { share: 1 } }] });
    expect(await rowsOf(evaluation)).toMatchObject([{ number: 2 }]);
    expect((await tester.get(`${evaluation}/export`)).text).toContain('\n2,Win a prize,SPAM,right');
    expect(model.requests).toHaveLength(1);
  });

  test('is refused before anything is paid for, and belongs to its flow alone', async () => {
    const { path, dataSet, start } = await setUp(CSV);
    const other = await setUp(CSV);
    await expect(start({ checks: [] })).rejects.toThrow('nothing to check');
    await expect(start({ step: 'gone' })).rejects.toThrow('Version 1 has no step');
    await expect(start({ dataSetId: other.dataSet.id })).rejects.toThrow('404');
    const upload = await tester.post(
      `${path}/data-sets?name=bad.csv`,
      new Blob(['text,expected\nA,HAM\nB,HAM\nC,HMA']),
    );
    expect([upload.status, upload.body.error.message]).toEqual([422, expect.stringContaining('HMA')]);
    expect(model.requests).toEqual([]);

    const evaluation = await start();
    await ended(evaluation);
    expect((await admin.get(evaluation.replace(path, other.path))).status).toBe(404);
    expect((await admin.delete(`${other.path}/data-sets/${dataSet.id}`)).status).toBe(404);
    await bodyOf(admin.delete(`${path}/data-sets/${dataSet.id}`));
    expect((await admin.get(evaluation)).status).toBe(404);
  });
});

describe('a tool', () => {
  const telling = sorter('carefully', [post('tell', shop.url)]);

  test('is really called only where a developer allows it, and never past the policy', async () => {
    const { start } = await setUp(mails(2), telling);
    await ended(await start());
    await expect(start({ allowedTools: ['http'] }, tester)).rejects.toThrow('403');
    await bodyOf(admin.put('/api/gateway/settings', { governActions: true }));
    const evaluation = await start({ allowedTools: ['http'] });
    expect((await ended(evaluation, 'stopped')).problem).toContain("the policy's approval");
    expect(shop.requests).toEqual([]);

    await bodyOf(admin.put('/api/gateway/settings', { governActions: false }));
    expect((await tester.post(`${evaluation}/resume`, {})).status).toBe(403);
    await ended(await start({ allowedTools: ['http'] }));
    expect(shop.requests).toHaveLength(2);
  });

  test('is not called again by a row that was broken off', async () => {
    const flow = {
      ...telling,
      steps: telling.steps.toReversed(),
      connections: [{ id: 'then', from: 'tell', to: 'sort' }],
    };
    const { start } = await setUp(mails(1), flow);
    gate.close();
    const evaluation = await start({ allowedTools: ['http'] });
    await held(1);
    await server.restart();
    await ended(evaluation);
    expect((await rowsOf(evaluation))[0].results).toMatchObject([{ verdict: 'not-run' }]);
    expect(shop.requests).toHaveLength(1);
  });

  test('answers from the run that a row was made from', async () => {
    const { path, start } = await setUp(mails(1), telling);
    const run = await bodyOf(admin.post(`${path}/runs?wait=30`, { input: { text: 'Hello' } }));
    const { id: dataSetId } = await bodyOf(tester.post(`${path}/data-sets/from-runs`, { name: 'Runs', limit: 5 }));
    const evaluation = await start({ dataSetId });
    await ended(evaluation);
    expect(await rowsOf(evaluation)).toMatchObject([{ runId: run.id, results: [{ verdict: 'right' }] }]);
    expect(shop.requests).toHaveLength(1);
  });
});

test('a run that a flow in a limited folder led to makes no row, even for an admin', async () => {
  const { id, slug } = await server.publish(flowOf([{ id: 'in', type: 'trigger', kind: 'tool' }], { name: 'Shared' }));
  const caller = await server.publish(flowOf([{ id: 'call', type: 'action', tool: `flow:${slug}` }]));
  await bodyOf(admin.post(`/api/flows/${caller.id}/runs?wait=30`, {}));
  const fromRuns = () => admin.post(`/api/flows/${id}/data-sets/from-runs`, { name: 'Calls', limit: 5 });
  expect((await fromRuns()).body.rows).toBe(1);
  await server.services.db.folder.create({
    data: { name: 'Pay', isLimited: true, flows: { connect: { id: caller.id } } },
  });
  expect((await fromRuns()).status).toBe(422);
});

describe('the work', () => {
  test('stops at a budget, and goes on once that is raised', async () => {
    const { path, start } = await setUp(mails(20));
    await bodyOf(admin.put(`${path}/budget`, { daily: 0.1 }));
    const evaluation = await start();
    expect((await ended(evaluation, 'stopped')).problem).toContain('is used up');
    expect(model.requests.length).toBeLessThanOrEqual(ROWS_AT_ONCE);
    await bodyOf(admin.put(`${path}/budget`, { daily: null }));
    await bodyOf(admin.post(`${evaluation}/resume`, {}));
    expect((await ended(evaluation)).summaries).toMatchObject([{ verdicts: { wrong: 20 } }]);
    expect(model.requests).toHaveLength(20);
  });

  test('keeps the variables of its start, for the flow and the checks', async () => {
    await bodyOf(admin.post('/api/variables', { name: 'HOW', value: 'carefully' }));
    await bodyOf(admin.post('/api/variables', { name: 'WANTED', value: 'HAM' }));
    const [ahead, { start }] = [await setUp(mails(ROWS_AT_ONCE)), await setUp(mails(1), sorter('{{env.HOW}}'))];
    gate.close();
    const first = await ahead.start();
    await held(ROWS_AT_ONCE);
    const expecting = (name: string) =>
      start({ checks: [{ kind: 'condition', when: { expression: `previous == env.${name}` } }] });
    await expect(expecting('UNSET')).rejects.toThrow('env.UNSET, which has no value');
    const evaluation = await expecting('WANTED');
    await bodyOf(admin.put('/api/variables/HOW', { value: 'quickly' }));
    gate.open();
    await Promise.all([ended(first), ended(evaluation)]);
    expect(await rowsOf(evaluation)).toMatchObject([{ results: [{ verdict: 'right' }] }]);
  });

  test('ends its calls at a cancel', async () => {
    const { start } = await setUp(mails(20));
    gate.close();
    const evaluation = await start();
    await held(ROWS_AT_ONCE);
    expect((await bodyOf(tester.post(`${evaluation}/cancel`))).status).toBe('cancelled');
    await eventually(async () => expect(server.services.modelCalls.held).toBe(0));
    expect(model.requests).toHaveLength(ROWS_AT_ONCE);
  });

  test('is shared by two processes, and one that dies loses only the rows that it had', async () => {
    const { start } = await setUp(mails(30));
    const { db, database, log, pubsub } = server.services;
    const dying = new AbortController();
    const query = async (text: string, values?: unknown[]) =>
      dying.signal.aborted ? { rows: [] } : database.pool.query(text, values);
    await db.worker.create({ data: { id: 'second', seenAt: new Date('2999-01-01') } });
    const second = new RowRunner({
      ...server.services,
      workerId: 'second',
      database: { ...database, pool: { query } as unknown as Pool },
      timer: new Timer(pubsub, log, dying.signal),
    });
    second.start();
    gate.close();
    const evaluation = await start();
    // Of the 16 places for model calls, five are kept for others.
    await eventually(async () => expect([gate.waiting, server.services.modelCalls.waiting]).toEqual([11, 5]));
    const asked = () => model.requests.map(({ body }) => /Mail \d+/.exec(JSON.stringify(body))?.[0]);
    expect(new Set(asked()).size).toBe(11);

    dying.abort();
    await second.stop();
    await db.worker.delete({ where: { id: 'second' } });
    gate.open();
    expect((await ended(evaluation)).summaries).toMatchObject([{ verdicts: { wrong: 30 } }]);
    expect(new Set(asked()).size).toBe(30);
    expect(asked().length).toBeLessThanOrEqual(30 + ROWS_AT_ONCE);
  });
});

test("rated replies make rows, which go with their user's erasure though the chat is long gone", async () => {
  const chatting = flowOf([{ id: 'talk', type: 'prompt', agent: 'agent', greeting: 'Hi' }]);
  const { id } = await server.publish(chatting);
  const path = `/api/flows/${id}`;
  const { token } = await bodyOf(admin.put(`${path}/public-chat`, { enabled: true }));
  const { secret } = await bodyOf(admin.post(`${path}/public-chat/secret`));
  for (const sub of ['stayer', 'leaver']) {
    const jwt = new SignJWT({ sub }).setProtectedHeader({ alg: 'HS256' }).setExpirationTime('1h');
    const chats = `/api/public/chat/${token}/chats`;
    const chat = await bodyOf(server.nobody.post(chats, { user: await jwt.sign(Buffer.from(secret)) }));
    for (const text of [`I am ${sub}`, 'And?'])
      await bodyOf(server.nobody.post(`${chats}/${chat.id}/messages?wait=20`, { text }));
    await bodyOf(server.nobody.put(`${chats}/${chat.id}/ratings/2`, { rating: 'good' }));
    await bodyOf(server.nobody.put(`${chats}/${chat.id}/ratings/4`, { rating: 'bad' }));
  }
  const rated = async (rating: string) =>
    (await bodyOf(tester.post(`${path}/data-sets/from-runs`, { name: rating, filter: { rating }, limit: 9 }))).id;
  const [good, bad] = [await rated('good'), await rated('bad')];
  const [badRow] = await rowsOf(`${path}/data-sets/${bad}`);
  expect([badRow.row.messages, badRow.row.expected]).toEqual([['I am leaver', 'And?'], {}]);
  const started = await bodyOf(tester.post(`${path}/evaluations`, { dataSetId: good, variants: LIVE }));
  const evaluation = `${path}/evaluations/${started.id}`;
  expect((await ended(evaluation)).summaries).toMatchObject([{ verdicts: { right: 2 } }]);

  await server.services.db.run.deleteMany({ where: { flowId: id } });
  expect((await bodyOf(admin.get('/api/users?search=leaver'))).users).toMatchObject([{ id: 'leaver' }]);
  expect((await bodyOf(admin.get('/api/users/held?id=leaver'))).dataRows).toBe(2);
  await bodyOf(admin.post('/api/users/erase', { id: 'leaver' }));
  expect(await rowsOf(evaluation)).toMatchObject([
    { row: { messages: ['I am stayer'], expected: { referenceAnswer: 'SPAM' } } },
  ]);
  expect(await rowsOf(`${path}/data-sets/${bad}`)).toHaveLength(1);
});
