import { type HttpAnswer, startHttpServer } from '@signalbox/providers/testing/http-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { startMailServer } from '../../testing/mail-server.ts';
import { asking, registerAgent, reviewOf } from '../../testing/policies.ts';
import { flowOf, RunWatcher } from '../../testing/runs.ts';
import type { Member } from '../../testing/visitors.ts';
import { readExamples } from '../flows/examples.ts';
import { REVIEWS_CHANGED } from './topics.ts';

const smtp = await startMailServer();
const slackAnswers: HttpAnswer[] = [];
const slack = await startHttpServer(
  ({ path }) =>
    (path === '/chat.postMessage' && slackAnswers.shift()) || { body: { ok: true, channel: 'C1', ts: '1.1' } },
);
const server = await serverForFile([smtp, slack], {
  SMTP_URL: smtp.url,
  SMTP_FROM: 'Approvals <approvals@example.com>',
  SIGNALBOX_ALLOWED_HOSTS: slack.host,
});
const admin = await server.as('admin');
const lead = await server.as('tester', 'lead@example.com');
const finance = await server.as('developer', 'finance@example.com');

const SOON = { timeout: 20_000 };
const LEAD = { reviewers: [' Lead@Example.com'], timeoutMinutes: 60 };
const FINANCE = { reviewers: ['finance@example.com'], timeoutMinutes: 30 };

/** Starts a run that waits at a review with this path. */
async function waiting(path: object[], input: object = { amount: 80 }, form: object = {}) {
  const { id } = await server.publish(
    flowOf(
      [
        { id: 'draft', type: 'set', values: { offer: 'Refund {{input.amount}}' } },
        { id: 'check', type: 'review', name: 'Check the offer', path, ...form },
        { id: 'send', type: 'end', message: 'Sent' },
        { id: 'drop', type: 'end', message: 'Dropped' },
      ],
      {
        connections: [
          { id: 'a', from: 'draft', to: 'check' },
          { id: 'b', from: 'check', to: 'send', exit: 'approved' },
          { id: 'c', from: 'check', to: 'drop', exit: 'denied' },
        ],
      },
    ),
  );
  const run = await bodyOf(admin.post(`/api/flows/${id}/runs?wait=50`, { input }));
  expect(run.status).toBe('waiting');
  return { run: new RunWatcher(admin, run), review: await pendingOf(run.id) };
}

async function pendingOf(runId: string) {
  const { id } = await server.services.db.review.findFirstOrThrow({ where: { runId, status: 'pending' } });
  return read(id);
}

const read = (id: string) => bodyOf(admin.get(`/api/reviews/${id}`));
const decide = (by: Member, id: string, decision: string, comment?: string) =>
  by.post(`/api/reviews/${id}/decision`, { decision, comment });
const inboxOf = async (person: Member, show = 'pending') =>
  (await bodyOf(person.get(`/api/reviews?show=${show}`))).reviews.map(({ id }) => id);
async function letTimePass(id: string) {
  await server.services.db.review.update({ where: { id }, data: { dueAt: new Date(0) } });
  server.services.pubsub.publish(REVIEWS_CHANGED);
}
const mailsFor = (id: string) => smtp.mails.filter(({ text }) => text?.includes(id));

test('a review reaches the live inbox of those asked, who alone can decide it', async () => {
  const feed = await lead.socket('/api/reviews/feed');
  await feed.waitFor(() => true);
  const { run, review } = await waiting([LEAD]);
  await expect.poll(() => feed.messages.length, SOON).toBeGreaterThan(1);
  expect(review).toMatchObject({
    title: 'Check the offer',
    isRequest: false,
    input: { amount: 80 },
    previous: { offer: 'Refund 80' },
    reviewers: ['lead@example.com'],
  });
  expect(Date.parse(review.dueAt) - Date.parse(review.createdAt)).toBe(3_600_000);
  expect([await inboxOf(lead), await inboxOf(admin), await inboxOf(finance)]).toEqual([[review.id], [review.id], []]);
  expect((await finance.get(`/api/reviews/${review.id}`)).status).toBe(403);
  expect((await decide(finance, review.id, 'approved')).status).toBe(403);

  const told = feed.messages.length;
  const decided = await bodyOf(decide(lead, review.id, 'approved', ' Fair. '));
  expect(decided).toMatchObject({ status: 'approved', decidedBy: 'lead', comment: 'Fair.' });
  expect(await run.atRest()).toMatchObject({ status: 'completed', result: 'Sent' });
  await expect.poll(() => feed.messages.length, SOON).toBeGreaterThan(told);
  expect([await inboxOf(lead), await inboxOf(lead, 'settled')]).toEqual([[], [review.id]]);
  const audited = await server.services.db.auditEntry.findMany({
    where: { subjectId: run.id },
    orderBy: { id: 'asc' },
  });
  expect(audited).toMatchObject([
    { action: 'review.requested' },
    { action: 'review.approved', actorId: lead.person.id },
  ]);
  await feed.close();
});

test('of two decisions at once the first counts, and the second person is told', async () => {
  const { run, review } = await waiting([LEAD]);
  const answers = await Promise.all([decide(lead, review.id, 'approved'), decide(admin, review.id, 'denied')]);
  const [first, second] = answers.toSorted((a, b) => a.status - b.status);
  expect([first?.status, second?.status]).toEqual([200, 409]);
  expect(second?.body.error.message).toContain(`${first?.body.decidedBy} ${first?.body.status} this first`);
  expect((await run.atRest()).result).toBe(first?.body.status === 'approved' ? 'Sent' : 'Dropped');
  expect(await run.events('call-answered')).toHaveLength(1);
});

test('a stage that times out passes it on, across a restart, and past the last it is denied', async () => {
  const { run, review } = await waiting([LEAD, FINANCE]);
  await server.restart();
  expect(await read(review.id)).toMatchObject({ status: 'pending', dueAt: review.dueAt });
  await letTimePass(review.id);
  await expect.poll(() => inboxOf(finance), SOON).toHaveLength(1);
  const second = await pendingOf(run.id);
  expect(second.reason).toContain('timed out');
  expect((await decide(lead, review.id, 'approved')).status).toBe(409);

  // A decision after the deadline is late even if nothing has noticed the deadline yet.
  await letTimePass(second.id);
  expect((await decide(finance, second.id, 'approved')).body.error.message).toContain('has run out');
  expect(await run.atRest()).toMatchObject({ status: 'completed', result: 'Dropped' });
});

test('an If / else chooses the stage, and an undecided one asks the admins', async () => {
  const path = [{ if: { expression: 'input.amount > 100' }, then: [FINANCE], else: [LEAD] }];
  const asked = async (amount: unknown) => {
    const { run, review } = await waiting(path, { amount });
    await bodyOf(run.post('cancel'));
    await run.atRest();
    expect(await decide(admin, review.id, 'approved')).toMatchObject({
      status: 409,
      text: expect.stringContaining('withdrawn'),
    });
    return review.reviewers;
  };
  expect([await asked(500), await asked(50), await asked('500')]).toEqual([
    FINANCE.reviewers,
    ['lead@example.com'],
    [],
  ]);
});

test('a request shows its tool, agent and arguments and why it came, and the decision is final', async () => {
  const policy = (await readExamples()).find(({ slug }) => slug === 'refund-policy');
  await server.publish(policy?.document, { activate: true });
  const agent = { id: 'a', slug: 'support', name: 'Support' };
  const args = { amount: '600', currency: 'USD', note: 'a\0b' };
  const { requests } = server.services;
  const { id } = await requests.decide({ agent, tool: 'issue_refund', server: 'payments', args });
  const review = await pendingOf(String(id));
  expect(review).toMatchObject({
    title: 'issue_refund',
    agent: 'Support',
    input: { server: 'payments', args },
    decisions: [{ name: 'Large refund', verdict: 'undecided' }],
    reviewers: [],
    dueAt: null,
  });
  await expect.poll(() => mailsFor(review.id), SOON).toMatchObject([{ recipients: ['admin@example.com'] }]);
  expect(JSON.stringify(mailsFor(review.id))).not.toContain('USD');
  await bodyOf(decide(admin, review.id, 'denied', 'Too much'));
  const decision = await requests.wait(String(id), agent.id, AbortSignal.timeout(20_000));
  expect(decision).toMatchObject({ decision: 'deny', message: 'Too much' });
});

test('reviewers with an account get one e-mail, though the mail server fails at first', async () => {
  smtp.refusals = 1;
  const { review } = await waiting([{ reviewers: ['lead@example.com', 'finance@example.com', 'other@example.org'] }]);
  await expect.poll(() => mailsFor(review.id), SOON).toHaveLength(1);
  const [mail] = mailsFor(review.id);
  expect(smtp.refusals).toBe(0);
  expect(mail).toMatchObject({ subject: 'Review needed: Check the offer', from: { address: 'approvals@example.com' } });
  expect(mail?.recipients.toSorted()).toEqual(['finance@example.com', 'lead@example.com']);
  expect(mail?.text).toContain(`${server.url}/reviews/${review.id}`);
  await expect.poll(() => server.services.db.review.count({ where: { mailAt: { not: null } } }), SOON).toBe(0);
});

test('a reviewer whom the mail server refuses is tried again, and the others get no second e-mail', async () => {
  smtp.fullMailboxes.push('finance@example.com');
  const { review } = await waiting([{ reviewers: ['lead@example.com', 'finance@example.com'] }]);
  await expect.poll(() => server.services.db.review.count({ where: { id: review.id, mailAt: null } }), SOON).toBe(1);
  expect(mailsFor(review.id).map((mail) => mail.recipients)).toEqual([['lead@example.com'], ['finance@example.com']]);
});

const FORM = {
  title: 'Refund for {{input.who}}',
  details: { Offer: '{{offer}}' },
  fields: { amount: { type: 'number', required: true, default: '{{input.amount}}' }, note: { type: 'text' } },
};

test('a correction that fits is what the run gets, also after a restart, and no other is taken', async () => {
  const { run, review } = await waiting([LEAD], { amount: 80, who: 'order 7' }, FORM);
  expect(review).toMatchObject({
    title: 'Refund for order 7',
    details: { Offer: 'Refund 80' },
    defaults: { amount: 80 },
    values: null,
  });
  await server.restart();
  const approve = (values: object) => lead.post(`/api/reviews/${review.id}/decision`, { decision: 'approved', values });
  for (const [values, field] of [
    [{ amount: '60' }, 'amount'],
    [{ amount: null }, 'amount'],
    [{ sum: 60 }, 'sum'],
  ] as const) {
    expect(await approve(values)).toMatchObject({ status: 400, body: { error: { field: `values.${field}` } } });
  }
  expect((await bodyOf(approve({ amount: 60 }))).values).toEqual({ amount: 60 });
  expect([(await approve({ amount: 60 })).status, (await approve({ amount: 50 })).status]).toEqual([200, 409]);
  await run.atRest();
  expect((await run.events('wrote')).at(-1)).toMatchObject({
    key: 'check',
    value: { decision: 'approved', by: 'lead', comment: '', values: { amount: 60 } },
  });
  const entry = await server.services.db.auditEntry.findFirstOrThrow({
    where: { subjectId: run.id, action: 'review.approved' },
  });
  expect(JSON.parse(entry.details).corrected).toBe('amount');
});

test("a request's reviewers are shown its title and tool, and can't change it", async () => {
  const policy = asking('Titled');
  const ask = {
    title: 'Pay {{input.args.amount}}',
    fields: { amount: { type: 'number', default: '{{input.args.amount}}' } },
  };
  await server.publish(
    { ...policy, steps: policy.steps.map((step) => (step.id === 'ask' ? { ...step, ...ask } : step)) },
    { activate: true },
  );
  const agent = server.withKey(await registerAgent(admin, 'payer'));
  await bodyOf(agent.post('/api/decisions', { tool: 'pay', args: { amount: 500 } }));
  const review = await reviewOf(admin, 'Pay 500');
  expect([review.fields, review.input.tool]).toEqual([{}, 'pay']);
  await expect.poll(() => mailsFor(review.id)[0]?.text, SOON).toContain('asks to call the tool "pay": Pay 500');
  const refused = await admin.post(`/api/reviews/${review.id}/decision`, {
    decision: 'approved',
    values: { amount: 5 },
  });
  expect([refused.status, refused.body.error.message]).toEqual([400, expect.stringContaining("can't be changed")]);
  expect((await decide(admin, review.id, 'denied')).status).toBe(200);
});

test("Slack is told in the stage's channel or else the account's, though it fails at first", async () => {
  await bodyOf(admin.put('/api/tools/slack', { baseUrl: slack.url, token: 'xoxb-1', reviewChannel: '#reviews' }));
  const postsFor = ({ id }: { id: string }) =>
    slack.requests.filter(({ body }) => body.includes(id)).map(({ body }) => JSON.parse(body));
  slackAnswers.push({ status: 429, headers: { 'retry-after': '1' } });
  const own = await waiting([{ ...LEAD, slackChannel: '#leads' }], { amount: 80, who: '<!channel>' }, FORM);
  const other = await waiting([]);
  await expect.poll(() => [postsFor(own.review).length, postsFor(other.review).length], SOON).toEqual([2, 1]);
  expect([postsFor(own.review)[1], postsFor(other.review)[0]]).toMatchObject([
    { channel: '#leads', text: expect.stringContaining('"Refund for &lt;!channel&gt;".\nIt is for lead@example.com.') },
    { channel: '#reviews', text: expect.stringContaining(`/reviews/${other.review.id}|Approve or deny it>`) },
  ]);
  expect(postsFor(own.review)[1].text).not.toContain('Refund 80');
  await expect.poll(() => server.services.db.review.count({ where: { slackAt: { not: null } } }), SOON).toBe(0);
  await admin.delete('/api/tools/slack');
});

test('a long inbox is paged, oldest first', async () => {
  const { run } = await waiting([LEAD]);
  const row = { runId: run.id, title: 'Bulk', subject: '{}', reviewers: ['finance@example.com'] };
  await server.services.db.review.createMany({
    data: Array.from({ length: 60 }, (_, n) => ({ ...row, call: `x${n}` })),
  });
  const first = await bodyOf(finance.get('/api/reviews'));
  const second = await bodyOf(finance.get(`/api/reviews?cursor=${first.next}`));
  const ids = [...first.reviews, ...second.reviews].map(({ id }) => id);
  expect([first.reviews.length, new Set(ids).size, second.next]).toEqual([50, first.pending, null]);
  expect(ids).toEqual(ids.toSorted());
});
