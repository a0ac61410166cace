import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { connectMcpClient, type McpClient } from '@signalbox/providers/testing/mcp-client';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { afterAll, describe, expect, test } from 'vitest';
import { bodyOf, type Untyped } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { APPROVE, auditEntries, DENY, eventually, REQUEST, reviewOf } from '../../testing/policies.ts';
import { flowOf, Gate, post, RunWatcher, task } from '../../testing/runs.ts';

const gate = new Gate();
const outside = await startHttpServer(({ path }) =>
  path.includes('broken') ? { status: 400 } : gate.pass({ body: { ok: true } }),
);
/** Calls its first tool with the JSON after `args=`, and then repeats what that gave. */
const model = await startModelServer(({ last, lastRole, functions: [name = ''] }) =>
  lastRole === 'tool' ? last : { calls: [{ name, args: /args=(.*)/.exec(last)?.[1] ?? '{}' }] },
);
const server = await serverForFile([model, outside], {
  OPENAI_BASE_URL: model.url,
  OPENAI_MODEL: 'main-model',
  SIGNALBOX_ALLOWED_HOSTS: `${outside.host},127.0.0.1`,
});
const admin = await server.as('admin');
const newKey = async (): Promise<string> => (await bodyOf(admin.post('/api/keys', { name: 'Assistant' }))).key;
const key = await newKey();

const clients: McpClient[] = [];
afterAll(() => Promise.all(clients.map((client) => client.close())));

type Era = 'modern' | 'legacy';
async function connect(era: Era, { token = key, query = '' } = {}): Promise<McpClient> {
  const client = await connectMcpClient(`${server.url}/api/mcp${query}`, token, era);
  clients.push(client);
  // It checks results against the output schemas that it has listed.
  await client.listTools();
  return client;
}

const tool = (id: string, rest: object = {}) => ({ id, type: 'trigger', kind: 'tool', ...rest });
const textOf = ({ content }: Untyped): string => content[0].text;
const runsOf = async (flow: { id: string }): Promise<Untyped[]> =>
  (await bodyOf(admin.get(`/api/flows/${flow.id}/runs`))).runs;
const statusesBecome = (flow: { id: string }, statuses: unknown) =>
  eventually(async () => expect((await runsOf(flow)).map(({ status }) => status)).toEqual(statuses));
const decide = async (title: string, decision: string) =>
  bodyOf(admin.post(`/api/reviews/${(await reviewOf(admin, title)).id}/decision`, { decision }));
const start = async (flow: { id: string }, input = {}) =>
  new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${flow.id}/runs`, { input })));

const quote = await server.publish(
  flowOf(
    [
      tool('quote', { description: 'Prices an order.' }),
      { id: 'sum', type: 'set', values: { cents: '{{= input.order.qty * 250}}' } },
    ],
    {
      name: 'Quote',
      inputs: { 'order.qty': { type: 'number', required: true }, size: { type: 'text', options: ['s', 'l'] } },
      outputs: { total: '{{= input.order.qty * 2.5}}', size: '{{input.size}}', line: '{{stm.cents}} cents' },
    },
  ),
);
const refund = await server.publish(
  flowOf([tool('refund'), { id: 'ask', type: 'review', name: 'Refund it?' }, post('pay', `${outside.url}/pay`)], {
    name: 'Refund',
    outputs: { paid: '{{stm.pay.body.ok}}' },
    connections: [
      { id: 'a', from: 'refund', to: 'ask' },
      { id: 'b', from: 'ask', to: 'pay', exit: 'approved' },
    ],
  }),
);
const slow = await server.publish(
  flowOf([tool('slow'), { ...post('send', outside.url), name: 'Send it' }], { name: 'Slow' }),
);
const broken = await server.publish(
  flowOf([tool('broken'), { ...post('send', `${outside.url}/broken`), name: 'Send it' }], {
    name: 'Broken',
    outputs: { ok: '{{stm.send.body}}' },
  }),
);

describe.each<Era>(['modern', 'legacy'])('a %s client', (era) => {
  test('lists a flow with its schemas, calls it, and is told why a call fails', async () => {
    const client = await connect(era);
    expect(client.getNegotiatedProtocolVersion() === '2026-07-28').toBe(era === 'modern');
    expect((await client.listTools()).tools.find(({ name }) => name === 'quote')).toMatchObject({
      description: 'Prices an order.',
      inputSchema: {
        required: ['order'],
        properties: { order: { properties: { qty: { type: 'number' } } }, size: { enum: ['s', 'l'] } },
      },
      outputSchema: { properties: { total: { type: 'number' }, size: { type: 'string' }, line: { type: 'string' } } },
    });
    const result = await client.callTool({ name: 'quote', arguments: { order: { qty: 3 } } });
    expect(result.structuredContent).toEqual({ total: 7.5, line: '750 cents' });
    expect((await runsOf(quote))[0]).toMatchObject({ source: 'tool', trigger: 'quote', startedBy: 'Assistant' });

    const refused = await client.callTool({ name: 'quote', arguments: { order: { qty: 'many' } } });
    expect([refused.isError, textOf(refused)]).toEqual([true, expect.stringContaining('"order.qty" must be a number')]);
    const failed = await client.callTool({ name: 'broken' });
    expect([failed.isError, textOf(failed)]).toEqual([
      true,
      expect.stringMatching(/"Broken" failed at "Send it": .*400/),
    ]);
    await expect(client.callTool({ name: 'nothing' })).rejects.toThrow('Unknown tool');
  });

  test('gets the id of a run that waits, which only its own key can ask about', async () => {
    const [client, stranger] = [await connect(era), await connect(era, { token: await newKey() })];
    const waiting: Untyped = await client.callTool({ name: 'refund' });
    const { run_id } = waiting.structuredContent._unfinished;
    expect(textOf(waiting)).toContain(`waiting for a person to decide. Call get_run with run_id "${run_id}"`);
    for (const name of ['get_run', 'cancel_run'])
      expect(await stranger.callTool({ name, arguments: { run_id } })).toMatchObject({ isError: true });
    await decide('Refund it?', 'approved');
    expect((await client.callTool({ name: 'get_run', arguments: { run_id } })).structuredContent).toEqual({
      paid: true,
    });

    const other: Untyped = await client.callTool({ name: 'refund' });
    const about = { run_id: other.structuredContent._unfinished.run_id };
    expect(textOf(await client.callTool({ name: 'cancel_run', arguments: about }))).toBe('The run was cancelled.');
    expect(textOf(await client.callTool({ name: 'get_run', arguments: about }))).toContain('cancelled by Assistant');
  });

  test('hears of progress, and cancels the run with its call', async () => {
    const client = await connect(era);
    const givingUp = new AbortController();
    gate.close();
    const onprogress = ({ message }: Untyped) => message === 'At "Send it"' && givingUp.abort();
    await expect(client.callTool({ name: 'slow' }, { signal: givingUp.signal, onprogress })).rejects.toThrow();
    await statusesBecome(slow, era === 'modern' ? ['cancelled'] : ['cancelled', 'cancelled']);
    gate.open();
  });
});

test('a call that runs out of time gives its id, and one that is repeated with its key starts nothing', async () => {
  const client = await connect('modern', { query: '?wait=0' });
  const call = (): Promise<Untyped> => client.callTool({ name: 'slow', _meta: { 'signalbox/idempotency-key': 'one' } });
  gate.close();
  const [first, second] = [await call(), await call()];
  expect(textOf(first)).toContain('is still at work');
  expect(second.structuredContent._unfinished.run_id).toBe(first.structuredContent._unfinished.run_id);
  gate.open();
  await statusesBecome(slow, ['completed', 'cancelled', 'cancelled']);
});

test('a name that is taken or is no name is refused at Publish', async () => {
  await expect(server.publish(flowOf([tool('quote')]))).rejects.toThrow(/Quote.* is already the tool/);
  await expect(server.publish(flowOf([tool('my tool')]))).rejects.toThrow('plain letters');
});

test('a flow that calls itself through MCP stops at the limit', async () => {
  const secrets = { Authorization: `Bearer ${key}` };
  const loop = await server.publish(
    flowOf([tool('loop'), { id: 'again', type: 'action', tool: 'self.loop' }], { name: 'Loop' }),
  );
  await bodyOf(
    admin.post('/api/tools/servers', {
      slug: 'self',
      name: 'Self',
      address: { transport: 'http', url: `${server.url}/api/mcp` },
      secrets,
    }),
  );
  expect(textOf(await (await connect('modern')).callTool({ name: 'loop' }))).toContain('past the limit of 8 runs');
  expect(await runsOf(loop)).toHaveLength(8);
});

describe("an agent's tool", () => {
  const using = (slug: string, args = '{}', rest: object = {}) =>
    flowOf([task('ask', { instructions: `args=${args}` })], {
      agents: [{ id: 'agent', tools: [`flow:${slug}`] }],
      ...rest,
    });

  test('is described to the model, and a caller that waits gets the answer', async () => {
    const run = await start(await server.publish(using('quote', '{"order":{"qty":2}}')));
    expect(await run.atRest()).toMatchObject({ status: 'completed', result: '{"total":5,"line":"500 cents"}' });
    expect(model.requests.at(-1)?.body.tools).toMatchObject([
      { function: { name: 'flow_quote', description: 'Prices an order.', parameters: { required: ['order'] } } },
    ]);
    const [called] = await runsOf(quote);
    expect((await run.events('tool-sent'))[0].run).toBe(called.id);
    const callerOf = async (id: string) => (await bodyOf(admin.get(`/api/runs/${id}/caller`))).caller;
    expect([await callerOf(called.id), await callerOf(run.id)]).toMatchObject([{ runId: run.id }, null]);
  });

  test('takes a file of its caller, as that took it from a client, and no other', async () => {
    const files = { inputs: { doc: { type: 'file', required: true } }, outputs: { doc: '{{input.doc}}' } };
    const inner = await server.publish(flowOf([tool('keep')], { name: 'Keep', ...files }));
    const { steps, agents } = using('keep', '{"doc":{"id":"{{input.other?}}{{input.doc.id?}}"}}');
    await server.publish(flowOf([tool('pass'), ...steps], { agents, inputs: { doc: { type: 'file' } } }));
    const client = await connect('modern');
    const doc = { name: 'a.bin', base64: 'AP8A' };

    const kept: Untyped = await client.callTool({ name: 'keep', arguments: { doc } });
    expect(kept).toMatchObject({
      structuredContent: { doc: { name: 'a.bin', size: 3 } },
      content: [{}, { resource: { blob: 'AP8A' } }],
    });
    const damaged = await client.callTool({
      name: 'keep',
      arguments: { doc: { ...doc, base64: 'data:;base64,AP8A' } },
    });
    expect(textOf(damaged)).toContain('"doc.base64" is not base64');

    const passed = await client.callTool({ name: 'pass', arguments: { doc: { name: 'b.txt', text: 'Größe' } } });
    expect(JSON.parse(textOf(passed)).doc).toMatchObject({ name: 'b.txt', type: 'text/plain', size: 7 });
    const forged = await (await connect('modern', { token: await newKey() })).callTool({
      name: 'pass',
      arguments: { other: kept.structuredContent.doc.id },
    });
    expect(textOf(forged)).toContain('"doc" is not a file');
    expect(await runsOf(inner)).toHaveLength(2);
  });

  test('waits for a person with no worker, and is not started again by a restart', async () => {
    const before = (await runsOf(refund)).length;
    const run = await start(await server.publish(using('refund')));
    expect((await run.atRest()).status).toBe('waiting');
    await server.restart();
    // Any command makes a worker plan the open call again.
    await server.services.runs.command(run.id, { type: 'flow-ended', call: 'ask@1.tool.1' });
    expect((await run.atRest()).status).toBe('waiting');
    await decide('Refund it?', 'approved');
    expect(await run.atRest()).toMatchObject({ status: 'completed', result: '{"paid":true}' });
    expect(await runsOf(refund)).toHaveLength(before + 1);
  });

  test('is cancelled with its caller', async () => {
    const run = await start(await server.publish(using('refund')));
    await run.atRest();
    await run.post('cancel');
    await eventually(async () => expect((await runsOf(refund))[0].status).toBe('cancelled'));
  });

  test('that fails tells the agent why, and a retry of the caller does not repeat its calls', async () => {
    const run = await start(await server.publish(using('broken')));
    expect((await run.atRest()).result).toContain('"Broken" failed at "Send it"');
    const before = (await runsOf(broken)).length;
    expect((await new RunWatcher(admin, await bodyOf(run.post('retry', {}))).atRest()).result).toContain(
      'was not sent again',
    );
    expect(await runsOf(broken)).toHaveLength(before);
  });

  test('that is its own flow stops at the limit, though only one may run at a time', async () => {
    const flow = await server.publish(using('echo', '{}', { name: 'Echo', settings: { maxRunsAtOnce: 1 } }));
    expect((await (await start(flow)).atRest()).result).toContain('past the limit of 8 runs');
    expect(await runsOf(flow)).toHaveLength(8);
  });
});

test('Actions go to the policy once an admin says so', async () => {
  const when = (expression: string) => ({ when: { expression } });
  const steps = [
    { id: 'in', ...REQUEST },
    post('log', `${outside.url}/log`),
    { id: 'ok', ...APPROVE },
    { id: 'no', ...DENY, message: 'Too much.' },
    { id: 'ask', type: 'review' },
  ];
  const connections = [
    { id: 'a', from: 'in', to: 'log' },
    { id: 'b', from: 'log', to: 'ok', ...when("input.action.flow == 'payouts' and input.args.body.amount < 10") },
    { id: 'c', from: 'log', to: 'ask', ...when('input.args.body.amount == 50') },
    { id: 'd', from: 'log', to: 'no', ...when('input.args.body.amount > 100') },
  ];
  await server.publish(flowOf(steps, { name: 'Policy', connections }), { activate: true });
  const pay = {
    ...post('pay', `${outside.url}/out`, { body: { amount: '{{stm.item}}' } }),
    name: 'Pay',
    parent: 'all',
    retry: { attempts: 3, delaySeconds: 0 },
  };
  const flow = await server.publish(
    flowOf([{ id: 'all', type: 'each', over: 'input.amounts', onItemFailure: 'skip' }, pay], { name: 'Payouts' }),
  );
  const paid = () =>
    outside.requests.splice(0).flatMap(({ path, body }) => (path.endsWith('/out') ? JSON.parse(body).amount : []));

  await (await start(flow, { amounts: [500] })).atRest();
  expect(paid()).toEqual([500]);

  expect(await bodyOf(admin.put('/api/gateway/settings', { governActions: true }))).toEqual({
    governActions: true,
    governOwnAgents: false,
  });
  await bodyOf(admin.put('/api/gateway/settings', { governOwnAgents: false }));
  const run = await start(flow, { amounts: [5, 500, 50] });
  expect((await run.atRest()).status).toBe('waiting');
  expect(paid()).toEqual([5]);
  await decide('http', 'approved');
  const { steps: ran } = await run.atRest();
  expect(paid()).toEqual([50]);
  expect(ran.filter(({ status }) => status === 'failed')).toMatchObject([
    { result: { error: expect.stringMatching(/policy denied.*Too much/) } },
  ]);
  // Three, as a denial is not tried again and the policy's own Action is not put to it.
  const entries = await auditEntries(admin, { action: 'request.decided' });
  expect(entries.map(({ outcome }) => outcome).sort()).toEqual(['approve', 'approve', 'deny']);
  expect(entries[0]).toMatchObject({
    actorName: 'Action “Pay” in Payouts',
    details: { agent: '', action: { flow: 'payouts', step: 'pay' } },
  });
});
