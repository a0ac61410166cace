import { expect, test } from 'vitest';
import { bodyOf } from '../../../testing/client.ts';
import { serverForFile } from '../../../testing/file-server.ts';
import { flowOf } from '../../../testing/runs.ts';

const server = await serverForFile();
const admin = await server.as('admin');
const developer = await server.as('developer');

const inputs = { amount: { type: 'number', required: true } };
const overLimit = { id: 'limit', name: 'Needs approval', given: { expression: 'input.amount > 500' } };
const refunds = (name: string, limit: number, guarantees: object[] = []) =>
  flowOf(
    [
      { id: 'large', type: 'condition', when: { expression: `input.amount > ${limit}` } },
      { id: 'ask', type: 'review' },
      { id: 'pay', type: 'set', values: { paid: true } },
    ],
    {
      name,
      inputs,
      guarantees,
      connections: [
        { id: 'a', from: 'large', to: 'ask', exit: 'yes' },
        { id: 'b', from: 'large', to: 'pay', exit: 'no' },
        { id: 'c', from: 'ask', to: 'pay', exit: 'approved' },
      ],
    },
  );

async function save(id: string, document: object): Promise<number> {
  const { revision } = await bodyOf(admin.get(`/api/flows/${id}`));
  return (await bodyOf(admin.post(`/api/flows/${id}/versions`, { document, revision }))).version.number;
}

test('a broken guarantee blocks publishing, and if an admin overrides that, replay and real runs show it', async () => {
  const guarantees = [{ ...overLimit, step: 'pay', after: ['ask'] }];
  const { id } = await server.publish(refunds('Own', 500, guarantees));
  const path = `/api/flows/${id}`;
  const run = (amount: number) => bodyOf(admin.post(`${path}/runs?wait=20`, { input: { amount } }));
  const asked = await run(700);
  expect(asked).toMatchObject({ status: 'waiting', brokenGuarantees: [] });

  const version = await save(id, refunds('Own', 1000, guarantees));
  expect((await developer.get(`${path}/versions/${version}/guarantees`)).body.guarantees).toMatchObject([
    { status: 'broken', was: 'proved', blocks: true, witness: { input: { amount: expect.any(Number) } } },
  ]);
  const overriding = { version, overrideReason: 'Agreed' };
  for (const refused of [developer.post(`${path}/publish`, overriding), admin.post(`${path}/publish`, { version })]) {
    expect((await refused).body.error).toMatchObject({
      code: 'guarantees-broken',
      details: { guarantees: ['Needs approval'] },
    });
  }

  const replay = await bodyOf(admin.post(`${path}/replays`, { version }));
  await expect
    .poll(() => bodyOf(admin.get(`/api/replays/${replay.id}`)), { timeout: 20_000 })
    .toMatchObject({ status: 'completed', breaches: [{ id: 'limit', runIds: [asked.id] }] });

  await bodyOf(admin.post(`${path}/publish`, overriding));
  expect((await admin.get(`/api/audit?action=flow.published&search=${id}`)).body.entries[0].details).toMatchObject({
    brokenGuarantees: ['Needs approval'],
    overrideReason: 'Agreed',
  });
  const [, unasked] = [await run(20), await run(700)];
  expect((await admin.get(`${path}/runs?guarantees=broken`)).body.runs).toMatchObject([
    { id: unasked.id, status: 'completed', brokenGuarantees: ['limit'] },
  ]);
});

test('a request that a policy decides at once is marked too', async () => {
  const steps = [
    { id: 'in', type: 'trigger', kind: 'request' },
    { id: 'out', type: 'end', outcome: 'approve' },
  ];
  const policy = flowOf(steps, { guarantees: [{ id: 'strict', outcome: ['deny'] }] });
  const { id } = await server.createFlow(policy);
  const version = await save(id, policy);
  expect((await admin.post(`/api/flows/${id}/activate`, { version })).body.error.code).toBe('guarantees-broken');
  await bodyOf(admin.post(`/api/flows/${id}/activate`, { version, overrideReason: 'For now' }));
  const agent = { id: 'a', slug: 'support', name: 'Support' };
  const decided = await server.services.requests.decide({ agent, tool: 'refund', server: '', args: {} });
  expect((await admin.get(`/api/flows/${id}/runs?guarantees=broken`)).body.runs).toMatchObject([
    { id: decided.id, brokenGuarantees: ['strict'] },
  ]);
});

test("no way of changing a called flow gets past its callers' guarantees", async () => {
  const { id } = await server.publish(refunds('Inner', 1000));
  await server.publish(refunds('Inner', 500), { id });
  const calling = (name: string, flow: string, guarantees: object[] = []) =>
    flowOf([{ id: 'sub', type: 'flow', flow }], { name, inputs, guarantees });
  await server.publish(calling('Middle', 'inner'));
  const outer = await server.publish(
    calling('Outer', 'middle', [{ ...overLimit, step: 'sub/sub/pay', after: ['sub/sub/ask'] }]),
  );

  const path = `/api/flows/${id}`;
  const withoutPay = await save(id, flowOf([{ id: 'send', type: 'set', values: {} }], { name: 'Inner' }));
  for (const refused of [
    await developer.post(`${path}/publish`, { version: 1 }),
    await developer.post(`${path}/rollback`),
    await developer.post(`${path}/publish`, { version: withoutPay }),
  ]) {
    expect(refused.body.error.details.guarantees).toEqual(['Outer: Needs approval']);
  }

  const folder = await bodyOf(admin.post('/api/folders', { name: 'Limited', people: [] }));
  await bodyOf(admin.post('/api/flows/move', { flowIds: [outer.id], folderId: folder.id }));
  const report = await bodyOf(developer.get(`${path}/versions/1/guarantees`));
  const refusal = (await developer.post(`${path}/rollback`)).body;
  expect([report.callers, refusal.error.code]).toMatchObject([[{ flow: null }], 'guarantees-broken']);
  expect(JSON.stringify([report, refusal])).not.toMatch(/Outer|Needs approval|witness/);

  // Once it is broken anyway, it holds up no further change.
  await bodyOf(admin.post(`${path}/publish`, { version: 1, overrideReason: 'Agreed' }));
  const version = await save(id, refunds('Inner', 900));
  expect((await developer.post(`${path}/publish`, { version })).status).toBe(200);
});

test('a caller and the flow that it calls, published at once, are not each proved against the old other', async () => {
  const inner = await server.publish(refunds('Callee', 500));
  const caller = flowOf([{ id: 'sub', type: 'flow', flow: 'callee' }], {
    inputs,
    guarantees: [{ ...overLimit, step: 'sub/pay', after: ['sub/ask'] }],
  });
  const outer = await server.createFlow(caller);
  const versions = [await save(outer.id, caller), await save(inner.id, refunds('Callee', 1000))];
  const answers = await Promise.all(
    [outer, inner].map(({ id }, at) => developer.post(`/api/flows/${id}/publish`, { version: versions[at] })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
});

// It is here, and not with the other pushes, as each server that proves anything takes seconds to start its thread.
test("a caller's guarantee holds up a push of the flow that it calls, unless the two are pushed together", async () => {
  const pipeline = await server.withApiKey({ scopes: ['deploy'] });
  const push = (files: Record<string, object>) => {
    const flows = Object.entries(files).map(([slug, document]) => ({ slug, document }));
    return pipeline.post('/api/deploy/push', { flows, publish: true });
  };
  const deciding = (outcome: string) => flowOf([{ id: 'end', type: 'end', outcome }]);
  const promising = (outcome: string) =>
    flowOf([{ id: 'call', type: 'flow', flow: 'decider' }], { guarantees: [{ id: 'same', outcome: [outcome] }] });
  await bodyOf(push({ promiser: promising('deny'), decider: deciding('deny') }));
  expect((await push({ decider: deciding('approve') })).body.error.details.flows).toMatchObject([
    { refusals: [{ code: 'guarantees-broken' }] },
  ]);
  await bodyOf(push({ promiser: promising('approve'), decider: deciding('approve') }));
});
