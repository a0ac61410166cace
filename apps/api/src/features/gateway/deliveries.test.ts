import { connectMcpClient } from '@signalbox/providers/testing/mcp-client';
import { startMcpServer } from '@signalbox/providers/testing/mcp-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { asking, auditEntries, eventually, registerAgent, reviewOf } from '../../testing/policies.ts';
import { flowOf, task } from '../../testing/runs.ts';

const payments = await startMcpServer({
  pay: { run: () => 'Paid' },
  overdraw: { run: () => Promise.reject(new Error('Not enough funds')) },
});
const model = await startModelServer(({ last, lastRole }) =>
  lastRole === 'tool' ? last : { calls: [{ name: 'payments_pay', args: {} }] },
);
const server = await serverForFile([payments, model], {
  SIGNALBOX_ALLOWED_HOSTS: payments.host,
  OPENAI_BASE_URL: model.url,
});
const admin = await server.as('admin');
const address = { transport: 'http', url: payments.url };
for (const slug of ['payments', 'spare']) await bodyOf(admin.post('/api/tools/servers', { slug, name: slug, address }));
const key = await registerAgent(admin, 'support');
await server.publish(asking('Ask first'), { activate: true });

const call = async (name, slug = 'payments') =>
  (await connectMcpClient(`${server.url}/api/mcp/${slug}`, key)).callTool({ name });

/** Approves the call that waits, and gives what the review and the audit log then say of it. */
async function fateOnApproval(tool, meanwhile?) {
  const { id, runId } = await reviewOf(admin, tool);
  await meanwhile?.(runId);
  await bodyOf(admin.post(`/api/reviews/${id}/decision`, { decision: 'approved' }));
  return fateOf(id, runId);
}

async function fateOf(id, runId) {
  const delivery = await eventually(async () => {
    const { delivery } = await bodyOf(admin.get(`/api/reviews/${id}`));
    expect(['undecided', 'due', 'sending']).not.toContain(delivery.status);
    return delivery;
  });
  const entries = (await auditEntries(admin, { search: runId })).filter(({ action }) => action.startsWith('call.'));
  return { ...delivery, audited: entries.map(({ action, subject, details }) => [action, subject, details.reason]) };
}

test('a call that was forwarded', async () => {
  const [, fate] = await Promise.all([call('pay'), fateOnApproval('pay')]);
  expect(fate).toEqual({ status: 'forwarded', reason: null, audited: [['call.forwarded', 'pay', undefined]] });
});

test('a call that its tool failed', async () => {
  const [, fate] = await Promise.all([call('overdraw'), fateOnApproval('overdraw')]);
  const reason = expect.stringContaining('Not enough funds');
  expect(fate).toEqual({ status: 'failed', reason, audited: [['call.failed', 'overdraw', reason]] });
});

test('a call whose server was removed while it waited', async () => {
  const remove = () => bodyOf(admin.delete('/api/tools/servers/spare'));
  const [, fate] = await Promise.all([call('pay', 'spare'), fateOnApproval('pay', remove)]);
  const reason = expect.stringContaining('no longer registered');
  expect(fate).toEqual({ status: 'not-sent', reason, audited: [['call.not-sent', 'pay', reason]] });
});

test.each([
  ['due', 'not-sent', 'call.not-sent', 'stopped before it could send it'],
  ['sending', 'unknown', 'call.outcome-unknown', 'Check whether it took effect'],
])('a call that was %s when its process died is recorded as %s', async (stage, status, action, words) => {
  const { requests, db } = server.services;
  const holder = `holder-${stage}`;
  await db.worker.create({ data: { id: holder, seenAt: new Date(Date.now() + 3_600_000) } });
  const input = { tool: stage, server: 'payments', agent: { slug: 'a', name: 'A' }, args: {} };
  await requests.put(input, { agentId: 'a', holder });
  const { id, runId } = await reviewOf(admin, stage);
  await bodyOf(admin.post(`/api/reviews/${id}/decision`, { decision: 'approved' }));
  await requests.wait(runId, 'a', AbortSignal.timeout(20_000));
  await db.delivery.update({ where: { runId }, data: { status: stage } });
  await db.worker.delete({ where: { id: holder } });
  const reason = expect.stringContaining(words);
  expect(await fateOf(id, runId)).toEqual({ status, reason, audited: [[action, stage, reason]] });
});

test("a call of a flow's own agent", async () => {
  await bodyOf(admin.put('/api/gateway/settings', { governOwnAgents: true }));
  const { id } = await server.publish(flowOf([task('pay')], { agents: [{ id: 'agent', tools: ['payments.pay'] }] }));
  await bodyOf(admin.post(`/api/flows/${id}/runs`, {}));
  expect(await fateOnApproval('pay')).toMatchObject({
    status: 'forwarded',
    audited: [['call.forwarded', 'pay', undefined]],
  });
});

test("the decision API's caller makes its own call", async () => {
  await bodyOf(server.withKey(key).post('/api/decisions', { tool: 'own' }));
  expect(await fateOnApproval('own')).toEqual({ status: 'left-to-agent', reason: null, audited: [] });
});
