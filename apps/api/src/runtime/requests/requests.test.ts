import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, test, vi } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, RunWatcher, task } from '../../testing/runs.ts';

const outside = await startHttpServer();
const model = await startModelServer(({ last, lastRole }) => {
  if (lastRole === 'tool') return last;
  const amount = JSON.parse(/amount=(\S+)/.exec(last)?.[1] ?? '0');
  return { calls: [{ name: 'http', args: { method: 'POST', url: outside.url, body: { amount } } }] };
});
const server = await serverForFile([model, outside], {
  OPENAI_BASE_URL: model.url,
  OPENAI_MODEL: 'main-model',
  SIGNALBOX_ALLOWED_HOSTS: outside.host,
});

const limit = (amount: number) =>
  flowOf(
    [
      { id: 'in', type: 'trigger', kind: 'request' },
      { id: 'small', type: 'condition', when: { expression: `input.args.body.amount <= ${amount}` } },
      { id: 'ok', type: 'end', outcome: 'approve' },
      { id: 'no', type: 'end', outcome: 'deny', message: 'Too much.' },
    ],
    {
      name: 'Limit',
      connections: [
        { id: 'a', from: 'in', to: 'small' },
        { id: 'b', from: 'small', to: 'ok', exit: 'yes' },
        { id: 'c', from: 'small', to: 'no', exit: 'no' },
      ],
    },
  );
const agent = { id: 'agent-1', slug: 'support', name: 'Support' };
const decide = (amount: unknown) =>
  server.services.requests.decide({ agent, server: 'pay', tool: 'refund', args: { body: { amount } } });
const audited = async (subjectId: string) =>
  (await server.services.db.auditEntry.findMany({ where: { subjectId, action: 'request.decided' } })).map((entry) => ({
    ...entry,
    details: JSON.parse(entry.details),
  }));
const approve = (id: string) =>
  server.services.runs.command(id, {
    type: 'call-answered',
    call: 'in@1.review.1',
    answer: { decision: 'approved', by: 'Ada' },
  });

test('each decision is made by the policy that is active at that moment, and audited once', async () => {
  expect(await decide(1)).toMatchObject({ id: null, decision: 'deny' });
  const { id } = await server.publish(limit(100), { activate: true });
  const approved = await decide(70);
  expect(await audited(approved.id)).toMatchObject([
    { outcome: 'approve', subject: 'refund', actorId: 'agent-1', details: { version: 1, matched: [{ id: 'small' }] } },
  ]);
  await server.publish(limit(50), { id, activate: true });
  expect(await decide(70)).toMatchObject({ decision: 'deny', message: 'Too much.' });

  const inner = await server.publish(limit(10));
  const delegating = flowOf([
    { id: 'in', type: 'trigger', kind: 'request' },
    { id: 'call', type: 'flow', flow: inner.slug },
  ]);
  await server.publish(delegating, { activate: true });
  expect((await decide(20)).decision).toBe('deny');
  await server.publish(limit(30), { id: inner.id });
  expect((await decide(20)).decision).toBe('approve');
});

test('a request in review is final only when it is decided or given up', async () => {
  const { requests } = server.services;
  const [first, second] = [await decide('ten'), await decide('ten')];
  expect([first.decision, await audited(first.id)]).toEqual(['review', []]);
  const until = AbortSignal.timeout(30_000);
  await expect(requests.wait(first.id, 'agent-2', until)).rejects.toMatchObject({ status: 404 });

  await Promise.all([approve(first.id), requests.giveUp(second.id)]);
  expect((await requests.wait(first.id, agent.id, until)).decision).toBe('approve');
  expect((await requests.wait(second.id, agent.id, until)).decision).toBe('deny');
  expect(await audited(first.id)).toMatchObject([{ outcome: 'approve', details: { decidedBy: 'Ada' } }]);
  expect(await audited(second.id)).toMatchObject([{ outcome: 'deny' }]);
});

test("a flow's own agent waits for the policy with no worker, and calls its tool only if approved", async () => {
  const admin = await server.as('admin');
  await bodyOf(admin.put('/api/gateway/settings', { governOwnAgents: true }));
  const { id } = await server.publish(
    flowOf([task('pay', { instructions: 'Pay amount={{input.amount}}' })], {
      agents: [{ id: 'agent', name: 'Payer', tools: ['http'] }],
    }),
  );
  const pay = async (amount: string) => {
    const run = new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${id}/runs`, { input: { amount } })));
    const { status, result } = await run.atRest();
    return { run, status, result, request: (await run.events('policy-asked'))[0].request };
  };
  expect((await pay('500')).result).toContain('The policy denied this tool call, so it was not made. Too much.');
  expect((await pay('5')).status).toBe('completed');
  const [reviewed, dropped] = [await pay('"six"'), await pay('"seven"')];
  expect(reviewed.status).toBe('waiting');
  await server.restart();

  await dropped.run.post('cancel');
  await approve(reviewed.request);
  await vi.waitUntil(async () => (await reviewed.run.atRest()).status === 'completed', 20_000);
  await vi.waitFor(async () => expect(await audited(dropped.request)).toMatchObject([{ outcome: 'deny' }]), 20_000);
  expect(outside.requests.map(({ body }) => JSON.parse(body).amount)).toEqual([5, 'six']);
});

test("a preview's request is withdrawn when its flow is deleted", async () => {
  const admin = await server.as('admin');
  await bodyOf(admin.put('/api/gateway/settings', { governOwnAgents: true }));
  const agents = [{ id: 'agent', name: 'Payer', tools: ['http'] }];
  const { id } = await server.publish(flowOf([task('pay', { instructions: 'Pay amount="eight"' })], { agents }));
  const preview = new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${id}/previews`, { mode: 'real' })));
  await preview.atRest();
  const [{ call }] = await preview.events('call-held');
  await bodyOf(preview.post('permissions', { call, allow: true }));
  await preview.atRest();
  const [{ request }] = await preview.events('policy-asked');
  const pending = () => server.services.db.review.count({ where: { runId: request, status: 'pending' } });
  await vi.waitUntil(pending, 20_000);

  await bodyOf(admin.delete(`/api/flows/${id}`));
  expect(await pending()).toBe(0);
  await vi.waitFor(async () => expect(await audited(request)).toMatchObject([{ outcome: 'deny' }]), 20_000);
});
