import { sketch } from '@signalbox/graph/testing';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import {
  asking,
  auditEntries,
  DENY,
  eventually,
  REQUEST,
  registerAgent,
  reviewOf,
  waitingReviews,
} from '../../testing/policies.ts';
import { Gate, RunWatcher } from '../../testing/runs.ts';
import { REVIEWS_CHANGED } from '../reviews/topics.ts';

const gate = new Gate();
const outside = await startHttpServer(() => gate.pass({ body: 'ok' }));
const server = await serverForFile([outside], { SIGNALBOX_ALLOWED_HOSTS: outside.host });
const admin = await server.as('admin');
const lead = await server.as('tester', 'lead@example.com');
const developer = await server.as('developer');
const agent = server.withKey(await registerAgent(admin, 'support'));
const policy = await server.publish(asking('Ask first', ['lead@example.com'], 60), { activate: true });

const ask = (tool, by = agent) => bodyOf(by.post('/api/decisions', { tool }));
const answerTo = ({ id }, by = agent) => bodyOf(by.get(`/api/decisions/${id}?wait=30`));
const decide = (by, { id }, decision, comment?) => by.post(`/api/reviews/${id}/decision`, { decision, comment });
const decisionEntry = async ({ id }) => (await auditEntries(admin, { action: 'request.decided', search: id }))[0];

test.each([
  ['replaced', (slug) => admin.post(`/api/gateway/agents/${slug}/key`), 'Its key was revoked and replaced.'],
  ['removed', (slug) => admin.delete(`/api/gateway/agents/${slug}`), 'Its agent was removed.'],
])("a request is withdrawn when its agent's key is %s, and no other agent's is", async (slug, revoke, reason) => {
  const doomed = server.withKey(await registerAgent(admin, slug));
  const [request, other] = [await ask(slug, doomed), await ask(`not_${slug}`)];
  const review = await reviewOf(admin, slug);
  const open = doomed.get(`/api/decisions/${request.id}?wait=30`);
  await bodyOf(revoke(slug));
  expect(await waitingReviews(admin, slug)).toEqual([]);
  expect((await decide(admin, review, 'approved')).status).toBe(409);
  // The key may be gone before the call is let in.
  expect((await open).text).toMatch(/"deny".*The request was withdrawn|This key is not known/);
  await eventually(async () =>
    expect(await decisionEntry(request)).toMatchObject({
      outcome: 'deny',
      details: { message: `The request was withdrawn. ${reason}`, deciderIds: [admin.person.id] },
    }),
  );
  expect((await bodyOf(agent.get(`/api/decisions/${other.id}`))).decision).toBe('review');
});

test('a field that the decision API does not know is refused by name', async () => {
  const refusal = await agent.post('/api/decisions', { tool: 'misspelt', arguments: { amount: 9999 } });
  expect(refusal).toMatchObject({ status: 400, text: expect.stringContaining('arguments') });
});

test('the same decision again is no conflict, and nobody is said to have beaten themselves', async () => {
  await ask('twice');
  const review = await reviewOf(admin, 'twice');
  const answers = await Promise.all([decide(lead, review, 'approved'), decide(lead, review, 'approved')]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  expect((await decide(lead, review, 'denied')).body.error.message).toContain('You have already approved this');
  expect((await decide(admin, review, 'approved')).body.error.message).toContain('lead approved this first');
  expect(await auditEntries(admin, { action: 'review.approved', search: review.id })).toHaveLength(1);
});

test('only an admin or someone asked can end a request', async () => {
  const [first, second] = [await ask('end_one'), await ask('end_two')];
  const cancel = async (by, { id }) => (await by.post(`/api/runs/${id}/cancel`)).status;
  for (const by of [developer, await server.as('tester'), await server.withApiKey()]) {
    expect(await cancel(by, first)).toBe(403);
  }
  expect([await cancel(lead, first), await cancel(admin, second)]).toEqual([202, 202]);
  expect((await answerTo(first)).decision).toBe('deny');
  expect((await decisionEntry(first)).details.decidedBy).toBe('lead@example.com (lead)');
});

test('a request that is run again asks nobody, and says who started it', async () => {
  const { id } = await ask('repeated');
  const before = (await bodyOf(admin.get('/api/reviews'))).pending;
  const again = new RunWatcher(developer, await bodyOf(developer.post(`/api/runs/${id}/again`)));
  expect(await again.atRest()).toMatchObject({ status: 'paused', startedBy: 'Test Developer', version: 1 });
  expect((await bodyOf(admin.get('/api/reviews'))).pending).toBe(before);
  const [{ call }] = await again.events('call-held');
  await bodyOf(again.post('answers', { call, answer: { decision: 'approved' } }));
  expect(await again.atRest()).toMatchObject({ status: 'completed', outcome: 'approve' });
  expect((await bodyOf(agent.get(`/api/decisions/${id}`))).decision).toBe('review');
});

test("a policy that someone starts by hand is not shown as an agent's call", async () => {
  const input = { tool: 'forged', agent: { slug: 'support', name: 'The support agent' }, args: {} };
  await bodyOf(developer.post(`/api/flows/${policy.id}/runs?wait=30`, { input }));
  expect(await reviewOf(admin, 'Ask the desk')).toMatchObject({
    isRequest: false,
    agent: null,
    startedBy: 'Test Developer',
  });
});

test('a timeout at the last stage is told to the agent and recorded', async () => {
  const request = await ask('slow');
  const { id } = await reviewOf(admin, 'slow');
  await server.services.db.review.update({ where: { id }, data: { dueAt: new Date(0) } });
  server.services.pubsub.publish(REVIEWS_CHANGED);
  const message = 'Nobody decided in time, so the call is denied.';
  expect(await answerTo(request)).toMatchObject({ decision: 'deny', message });
  expect((await decisionEntry(request)).details.message).toBe(message);
});

test('a denial on one branch takes the other out of the inbox at once, and only who denied is named', async () => {
  const review = (...reviewers) => ({ type: 'review', path: [{ reviewers }] });
  const notify = { type: 'action', tool: 'http', args: { url: outside.url } };
  const steps = {
    go: REQUEST,
    one: review('a@x.test'),
    two: review('b@x.test'),
    three: review('c@x.test'),
    notify,
    deny: DENY,
  };
  const wires = {
    'go>one': null,
    'go>two': null,
    'go>three': null,
    'one>notify': { exit: 'approved' },
    'two>deny': { exit: 'denied' },
  };
  await server.publish(sketch(steps, wires), { activate: true });
  const request = await ask('three_ways');
  const reviews = await waitingReviews(admin, 'three_ways');
  const at = (step) => reviews.find((each) => each.step === step);
  const otherAdmin = await server.as('admin', 'other@example.com');

  gate.close();
  await bodyOf(decide(otherAdmin, at('one'), 'approved'));
  await bodyOf(decide(admin, at('two'), 'denied'));
  await eventually(async () => expect(await waitingReviews(admin, 'three_ways')).toEqual([]));
  expect((await bodyOf(agent.get(`/api/decisions/${request.id}`))).decision).toBe('review');
  gate.open();

  expect((await answerTo(request)).decision).toBe('deny');
  expect((await decisionEntry(request)).details.deciderIds).toEqual([admin.person.id]);
  expect((await bodyOf(admin.get(`/api/reviews/${at('one').id}`))).delivery).toEqual({
    status: 'not-sent',
    reason: 'The request was denied after this approval.',
  });
});
