import { readFileSync } from 'node:fs';
import { readFlow } from '@signalbox/graph';
import { connectMcpClient, type McpClient } from '@signalbox/providers/testing/mcp-client';
import { startMcpServer } from '@signalbox/providers/testing/mcp-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { installedPath } from '../../installed-path.ts';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, task } from '../../testing/runs.ts';

const policy = readFlow(readFileSync(installedPath('examples/refund-policy.yaml'), 'utf8'));
const payments = await startMcpServer({
  issue_refund: { properties: { amount: { type: 'number' } }, run: ({ amount }) => `Refunded ${amount}` },
  check_payment: { run: () => 'paid' },
  list_payments: { run: () => [] },
});
const model = await startModelServer(({ lastRole, last, body }) => {
  if (lastRole === 'tool') return last;
  const amount = Number(/Refund (\d+)/.exec(JSON.stringify(body.messages))?.[1]);
  return { calls: [{ name: 'payments_issue_refund', args: refund(amount) }] };
});
const server = await serverForFile([payments, model], {
  SIGNALBOX_ALLOWED_HOSTS: payments.host,
  OPENAI_BASE_URL: model.url,
});
const admin = await server.as('admin');
await bodyOf(
  admin.post('/api/tools/servers', {
    slug: 'payments',
    name: 'Payments',
    address: { transport: 'http', url: payments.url },
  }),
);
const key = await register('support');

beforeEach(() => void payments.calls.splice(0));

function refund(amount: number | string) {
  return { amount, currency: 'USD', reason: 'duplicate_charge' };
}

async function register(slug: string): Promise<string> {
  return (await bodyOf(admin.post('/api/gateway/agents', { slug, name: `The ${slug} agent` }))).key;
}

const connect = (token = key, era?: 'legacy' | 'modern') =>
  connectMcpClient(`${server.url}/api/mcp/payments`, token, era);
const askRefund = (client: McpClient, amount: number | string, options = {}) =>
  client.callTool({ name: 'issue_refund', arguments: refund(amount) }, options);
const toolError = (text: unknown) => ({ isError: true, content: [{ type: 'text', text }] });
const eventually = <T>(read: () => Promise<T>) => vi.waitFor(read, { timeout: 20_000 });

function reviewOf(amount: number | string) {
  return eventually(async () => {
    const { reviews } = await bodyOf(admin.get('/api/reviews'));
    const whole = await Promise.all(reviews.map(({ id }: { id: string }) => bodyOf(admin.get(`/api/reviews/${id}`))));
    const review = whole.find(({ input }) => input.args.amount === amount);
    expect(review).toBeDefined();
    return review;
  });
}

const approve = ({ id }: { id: string }) => admin.post(`/api/reviews/${id}/decision`, { decision: 'approved' });
const withdrawal = ({ id }: { id: string }) =>
  eventually(async () => expect((await admin.get(`/api/reviews/${id}`)).body.status).toBe('withdrawn'));

test('with no active policy nothing is forwarded', async () => {
  expect(await askRefund(await connect(), 10)).toEqual(toolError('No policy is active, so every call is denied.'));
  expect(payments.calls).toEqual([]);
  const { entries } = await bodyOf(admin.get('/api/audit?action=request.decided'));
  expect(entries).toMatchObject([{ actorName: 'The support agent', subject: 'issue_refund', outcome: 'deny' }]);
  await server.publish(policy, { activate: true });
});

describe('the MCP endpoint', () => {
  test('lists every page of the tools under their own names, to agents alone', async () => {
    const client = await connect();
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(['check_payment', 'issue_refund', 'list_payments']);
    expect(tools[1]?.inputSchema.properties).toEqual({ amount: { type: 'number' } });
    await expect(client.callTool({ name: 'made_up' })).rejects.toThrow('Unknown tool: made_up');
    await expect(connect('sba_unknown')).rejects.toMatchObject({ status: 401 });
  });

  test('judges, holds and gives up the calls of a client of revision 2026-07-28', async () => {
    const client = await connect(key, 'modern');
    expect((await client.listTools()).tools).toHaveLength(3);
    expect(await askRefund(client, 600)).toMatchObject(toolError('Refunds over 500 USD are not allowed.'));
    const [progress, cancel] = [vi.fn(), new AbortController()];
    const kept = askRefund(client, 91, { onprogress: progress });
    const given = askRefund(client, 92, { signal: cancel.signal }).catch(() => 'given up');
    const [first, second] = await Promise.all([91, 92].map(reviewOf));
    cancel.abort();
    await Promise.all([given, withdrawal(second), bodyOf(approve(first))]);
    expect(await kept).toMatchObject({ content: [{ type: 'text', text: 'Refunded 91' }] });
    expect(progress).toHaveBeenCalled();
    expect(payments.calls.map(({ args, meta }) => [args.amount, meta])).toEqual([[91, undefined]]);
  });

  test('forwards an approved call once, and a denied one never', async () => {
    const client = await connect();
    expect(await askRefund(client, 10)).toEqual({ content: [{ type: 'text', text: 'Refunded 10' }] });
    expect(await askRefund(client, 600)).toEqual(toolError('Refunds over 500 USD are not allowed.'));
    expect(payments.calls).toMatchObject([{ tool: 'issue_refund', args: refund(10) }]);
    expect(payments.calls[0]?.headers.authorization).toBeUndefined();
  });

  test('holds an amount given as text, with progress, until a reviewer approves it', async () => {
    const progress = vi.fn();
    const call = askRefund(await connect(), '600', { onprogress: progress });
    const review = await reviewOf('600');
    await eventually(async () => expect(progress).toHaveBeenCalled());
    expect(payments.calls).toEqual([]);

    await bodyOf(approve(review));
    expect(await call).toEqual({ content: [{ type: 'text', text: 'Refunded 600' }] });
    expect(payments.calls.map(({ args }) => args)).toEqual([refund('600')]);
    const { entries } = await bodyOf(admin.get('/api/audit?action=request.decided'));
    expect(entries[0]).toMatchObject({
      actorName: 'The support agent',
      subject: 'issue_refund',
      outcome: 'approve',
      details: { version: 1, server: 'payments', decidedBy: expect.stringContaining('Test Admin') },
    });
    expect(entries[1]).toMatchObject({ outcome: 'deny', details: { matched: [{ id: 'large' }] } });
  });

  test('never forwards a call that was cancelled, hung up on, or made with a key since replaced', async () => {
    const [cancelling, leaving, patient] = await Promise.all([connect(), connect(), connect()]);
    const cancel = new AbortController();
    const given = Promise.allSettled([askRefund(cancelling, 71, { signal: cancel.signal }), askRefund(leaving, 72)]);
    const revoked = askRefund(await connect(await register('fired')), 73);
    // It has the same agent and request id as the one that is cancelled.
    const kept = askRefund(patient, 74);
    const reviews = await Promise.all([71, 72, 73].map(reviewOf));

    cancel.abort();
    await leaving.close();
    await bodyOf(admin.post('/api/gateway/agents/fired/key'));
    await Promise.all([given, ...reviews.map(withdrawal)]);
    expect(await revoked).toEqual(toolError(expect.stringContaining('revoked')));
    for (const review of reviews) expect((await approve(review)).status).toBe(409);

    await bodyOf(approve(await reviewOf(74)));
    await kept;
    expect(payments.calls.map(({ args }) => args.amount)).toEqual([74]);
  });

  test('does not forward a call that is approved just after its cancellation', async () => {
    const post = (headers: Record<string, string>, message: object) =>
      server
        .withKey(key)
        .post(
          '/api/mcp/payments',
          { jsonrpc: '2.0', ...message },
          { accept: 'application/json, text/event-stream', ...headers },
        );
    const session = { 'mcp-session-id': 'one' };
    const call = { id: 1, method: 'tools/call', params: { name: 'issue_refund', arguments: refund(75) } };
    expect((await post({}, call)).status).toBe(400);
    const held = post(session, call);
    const review = await reviewOf(75);
    await post(session, { method: 'notifications/cancelled', params: { requestId: 1 } });
    await approve(review);
    expect((await held).text).toContain('The call was given up');
    expect(payments.calls).toEqual([]);
  });

  test('does not forward a call that is cancelled while the server is slow to connect', async () => {
    const cancel = new AbortController();
    const { cancelledCall } = server.services.db;
    const before = await cancelledCall.count();
    payments.onInitialize = async () => {
      payments.onInitialize = undefined;
      cancel.abort();
      await eventually(async () => expect(await cancelledCall.count()).toBe(before + 1));
    };
    const client = await connect();
    // The answer to a call that the client has cancelled reaches it as an error.
    const answered = new Promise<Error>((resolve) => Object.assign(client, { onerror: resolve }));
    await expect(askRefund(client, 9, { signal: cancel.signal })).rejects.toThrow();
    expect((await answered).message).toContain('The call was given up');
    expect(payments.calls).toEqual([]);
  });

  test('refuses a number that it could only pass on rounded', async () => {
    const call = { name: 'issue_refund', arguments: { ...refund(5), order: { id: 2 ** 53 } } };
    expect(await (await connect()).callTool(call)).toEqual(toolError(expect.stringContaining('number in "id"')));
    expect(payments.calls).toEqual([]);
  });

  test('withdraws the review of a call that its process has lost, or whose process is dead', async () => {
    const { requests, workerId, db } = server.services;
    await db.worker.create({ data: { id: 'alive', seenAt: new Date(Date.now() + 3_600_000) } });
    const hold = (amount: number, holder?: string) =>
      requests.put(
        { tool: 'issue_refund', server: 'payments', agent: { slug: 'a', name: 'A' }, args: refund(amount) },
        { agentId: 'a', holder },
      );
    const kept = [await hold(61), await hold(62, 'alive')];
    await Promise.all([61, 62].map(reviewOf));
    for (const { id } of [await hold(63, 'dead'), await hold(64, workerId)]) {
      expect(await requests.wait(id, 'a', AbortSignal.timeout(20_000))).toMatchObject({ decision: 'deny' });
    }
    for (const { id } of kept) expect((await requests.wait(id, 'a', AbortSignal.abort())).decision).toBe('review');
  });
});

describe('the decision API', () => {
  const agent = server.withKey(key);
  const ask = (amount: number) =>
    bodyOf(
      agent.post('/api/decisions', {
        tool: 'issue_refund',
        args: refund(amount),
        agent: { slug: 'boss', name: 'Boss' },
      }),
    );

  test('decides as the agent of the key, and keeps the request as a sample', async () => {
    expect(await ask(600)).toMatchObject({ decision: 'deny', message: 'Refunds over 500 USD are not allowed.' });
    const { id, decision } = await ask(5);
    expect(decision).toBe('approve');
    expect((await bodyOf(admin.get('/api/gateway/requests')))[0]).toMatchObject({
      id,
      outcome: 'approve',
      input: { tool: 'issue_refund', agent: { slug: 'support', name: 'The support agent' }, args: refund(5) },
    });
  });

  test('gives a review that only its own agent can wait on or withdraw', async () => {
    const [first, second] = [await ask(81), await ask(82)];
    expect(first.decision).toBe('review');
    const other = server.withKey(await register('other'));
    expect((await other.get(`/api/decisions/${first.id}`)).status).toBe(404);
    expect((await other.delete(`/api/decisions/${first.id}`)).status).toBe(404);

    const waiting = bodyOf(agent.get(`/api/decisions/${first.id}?wait=30`));
    await bodyOf(approve(await reviewOf(81)));
    expect((await waiting).decision).toBe('approve');
    await bodyOf(agent.delete(`/api/decisions/${second.id}`));
    expect((await bodyOf(agent.get(`/api/decisions/${second.id}?wait=30`))).decision).toBe('deny');
  });
});

test('the agents of flows come under the policy once an admin says so', async () => {
  const agents = [{ id: 'agent', name: 'Agent', tools: ['payments.issue_refund'] }];
  const { id } = await server.publish(
    flowOf([task('refund', { instructions: 'Refund {{input.amount}}' })], { agents }),
  );
  const run = async (amount: number) =>
    (await bodyOf(admin.post(`/api/flows/${id}/runs?wait=30`, { input: { amount } }))).result;

  expect(await run(900)).toContain('Refunded 900');
  await bodyOf(admin.put('/api/gateway/settings', { governOwnAgents: true }));
  expect(await run(901)).toContain('Refunds over 500 USD are not allowed.');
  expect(await run(9)).toContain('Refunded 9');
  expect(payments.calls.map(({ args }) => args.amount)).toEqual([900, 9]);
  expect((await bodyOf(admin.get('/api/gateway/requests')))[0].input).toMatchObject({
    server: 'payments',
    tool: 'issue_refund',
  });
});

test('a call whose decision can not be stored is not forwarded', async () => {
  const { pool } = server.services.database;
  const client = await connect();
  await pool.query('alter table audit_entries rename to out_of_reach');
  const result = await askRefund(client, 10).finally(() =>
    pool.query('alter table out_of_reach rename to audit_entries'),
  );
  expect(result).toEqual(toolError(expect.stringContaining('could not decide this call')));
  expect(payments.calls).toEqual([]);
});
