import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { APPROVE, asking, auditEntries, DENY, REQUEST, registerAgent, reviewOf } from '../../testing/policies.ts';

const server = await serverForFile();
const admin = await server.as('admin');
const developer = await server.as('developer');
const agent = server.withKey(await registerAgent(admin, 'support'));

const found = (filter) => auditEntries(admin, filter);
const rename = (by, { id }, name) => by.put(`/api/flows/${id}/name`, { name });
const policyOf = (name, steps, wires, rest = {}) => ({ ...sketch({ go: REQUEST, ...steps }, wires), name, ...rest });

test('two people of one name are told apart, and each is found by address, account and name', async () => {
  const twins = [await server.as('tester', 'ann@one.test'), await server.as('tester', 'ann@two.test')];
  const { id, email } = twins[1].person;
  await server.publish(asking('Ask Ann', [email]), { activate: true });
  const request = await bodyOf(agent.post('/api/decisions', { tool: 'refund' }));
  await bodyOf(
    twins[1].post(`/api/reviews/${(await reviewOf(admin, 'refund')).id}/decision`, { decision: 'approved' }),
  );
  await bodyOf(agent.get(`/api/decisions/${request.id}?wait=30`));
  await bodyOf(admin.delete(`/api/people/${id}`));

  for (const search of [email, id, 'ann']) {
    expect(await found({ search, action: 'review.approved' })).toMatchObject([
      { actorId: id, actorEmail: email, details: { flow: 'Ask Ann', step: 'Ask the desk' } },
    ]);
    expect(await found({ search, action: 'request.decided' })).toMatchObject([
      { details: { decidedBy: 'ann@two.test (ann)', deciderIds: [id] } },
    ]);
  }
  expect(await found({ search: 'ann@one.test' })).toMatchObject([
    { action: 'person.joined', actorEmail: 'ann@one.test' },
    { action: 'person.invited', actorEmail: 'admin@example.com' },
  ]);
  expect((await admin.get('/api/audit/export?action=review.approved')).text).toContain(`"${id}","${email}"`);
  expect(await found({ outcome: 'review' })).toMatchObject([
    { action: 'review.approved' },
    { action: 'review.requested', subject: 'refund', outcome: 'review', details: { asked: email } },
  ]);
});

test('a decision names its policy, steps and used Delegates as they were called then', async () => {
  const over = { type: 'condition', name: 'Over "the" limit', when: { expression: 'input.args.amount > 9' } };
  const limits = await server.publish(
    policyOf('Limits', { over, deny: DENY }, { 'go>over': null, 'over>deny': { exit: 'yes' } }),
  );
  const unused = await server.publish(policyOf('Unused', { approve: APPROVE }));
  const steps = {
    first: { type: 'flow', flow: unused.slug, when: { expression: "input.tool == 'other'" } },
    second: { type: 'flow', flow: limits.slug },
  };
  const door = await server.publish(policyOf('Front door', steps), { activate: true });
  const decide = () => bodyOf(agent.post('/api/decisions', { tool: 'wire', args: { amount: 10 } }));
  const before = await decide();
  await bodyOf(rename(admin, door, 'Main gate'));
  const after = await decide();

  const decisions = async (search) => (await found({ action: 'request.decided', search })).map((it) => it.subjectId);
  expect(await decisions('front door')).toEqual([before.id]);
  expect(await decisions('Main gate')).toEqual([after.id]);
  expect(await decisions('Over "the" limit')).toEqual([after.id, before.id]);
  expect(await decisions('Unused')).toEqual([]);
  expect((await found({ search: before.id }))[0].details).toMatchObject({
    delegates: [{ flowId: limits.id, version: 1 }],
    flowNames: { [door.id]: 'Front door', [limits.id]: 'Limits' },
    matched: [{ id: 'second/over', name: 'Over "the" limit' }],
  });
  expect(await found({ action: 'policy.deactivated' })).toMatchObject([
    { subject: 'Ask Ann', details: { replacedBy: 'Front door' } },
  ]);
});

test('a request that the declared inputs refuse is recorded', async () => {
  const inputs = { ticket: { type: 'text', required: true } };
  const { id } = await server.publish(policyOf('Strict', { approve: APPROVE }, undefined, { inputs }), {
    activate: true,
  });
  expect((await agent.post('/api/decisions', { tool: 'no_ticket' })).status).toBe(400);
  expect(await found({ search: 'no_ticket' })).toMatchObject([
    { outcome: 'deny', details: { message: expect.stringContaining('ticket'), flowNames: { [id]: 'Strict' } } },
  ]);
});

test('renames are recorded, and only an admin renames a live policy, by any route', async () => {
  const document = policyOf('Live', { approve: APPROVE });
  const [live, draft] = [await server.publish(document), await server.createFlow({ ...document, name: 'Draft' })];
  const write = { document: { ...document, name: 'Harmless' }, revision: live.revision };
  const attempts = [
    await rename(developer, live, 'Harmless'),
    await developer.put(`/api/flows/${live.id}/draft`, write),
    await developer.post(`/api/flows/${live.id}/versions`, write),
  ];
  expect(attempts.map(({ status }) => status)).toEqual([403, 403, 403]);
  await bodyOf(
    developer.put(`/api/flows/${live.id}/draft`, { ...write, document: { ...document, description: 'New' } }),
  );
  await bodyOf(rename(developer, draft, 'Second draft'));
  expect(await found({ action: 'flow.renamed', search: 'developer@example.com' })).toMatchObject([
    { subject: 'Second draft', details: { from: 'Draft' } },
  ]);
});
