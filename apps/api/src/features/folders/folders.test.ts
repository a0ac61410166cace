import { FEED_CLOSE } from '@signalbox/contracts/close-codes';
import { sketch } from '@signalbox/graph/testing';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { describe, expect, test } from 'vitest';
import { type SubjectKind, subjectsIn } from '../../platform/access/subjects.ts';
import { dayOf } from '../../platform/timer/dates.ts';
import { ACCESS_TABLE } from '../../testing/access-table.ts';
import { bodyOf, type Client, type Untyped } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { startMailServer } from '../../testing/mail-server.ts';
import { APPROVE, auditEntries, eventually, REQUEST, reviewOf } from '../../testing/policies.ts';
import { flowOf, post, RunWatcher, task } from '../../testing/runs.ts';
import { VISIBILITY_TABLE } from '../../testing/visibility-table.ts';
import { fireFailures } from '../triggers/fire-failures.ts';

const smtp = await startMailServer();
const service = await startHttpServer(({ path }) => ({ status: path === '/broken' ? 400 : 200, body: 'Done' }));
const model = await startModelServer(() => 'Done');
const server = await serverForFile([smtp, service, model], {
  ...{ SMTP_URL: smtp.url, SMTP_FROM: 'signalbox@example.com', SIGNALBOX_ALLOWED_HOSTS: service.host },
  ...{ OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model' },
});
const { db } = server.services;
const admin = await server.as('admin');
const member = await server.as('developer', 'member@example.com');
const outsider = await server.as('developer', 'outsider@example.com');

const UNKNOWN_ID = '01900000-0000-7000-8000-000000000000';
const both = ['member@example.com', 'outsider@example.com'];
const set = { id: 'note', type: 'set', values: { n: 1 } };
const calling = (flow: string, name = 'Caller') => flowOf([{ id: 'call', type: 'flow', flow }], { name });
const newFolder = (name: string, people: string[] | null = [member.person.id]) =>
  bodyOf(admin.post('/api/folders', { name, people }));
const move = (who: Client, flows: { id: string }[], folder: { id: string } | null) =>
  who.post('/api/flows/move', { flowIds: flows.map(({ id }) => id), folderId: folder?.id ?? null });
const run = (id: string, input = {}) => bodyOf(admin.post(`/api/flows/${id}/runs?wait=50`, { input }));

const folder = await newFolder('Secret folder');
async function hide(steps: object[], rest: object) {
  const flow = await server.publish(flowOf(steps, rest));
  await bodyOf(move(admin, [flow], folder));
  return flow;
}

const policy = await server.publish(sketch({ go: REQUEST, yes: APPROVE }, { 'go>yes': null }), { activate: true });
await bodyOf(admin.put('/api/gateway/settings', { governActions: true }));
const payroll = await hide(
  [
    { id: 'pay', type: 'trigger', kind: 'tool' },
    post('send', `${service.url}/secret`),
    { id: 'ask', type: 'review', name: 'Secret review', path: [{ reviewers: both }] },
  ],
  {
    name: 'Secret payroll',
    connections: [
      { id: 'a', from: 'pay', to: 'send' },
      { id: 'b', from: 'send', to: 'ask' },
    ],
  },
);
const desk = await hide([{ id: 'person', type: 'handover', title: 'Secret chat', people: both }], {
  name: 'Secret desk',
});
const slip = await bodyOf(admin.post('/api/files?name=slip.txt', new Blob(['Secret slip'])));
const waiting = await run(payroll.id, { slip });
const review = await reviewOf(admin, 'Secret review');
const chat = await bodyOf(admin.post(`/api/flows/${desk.id}/chats`));
const [request] = (await bodyOf(admin.get(`/api/flows/${policy.id}/runs`))).runs;
const ids: Record<SubjectKind, string> = {
  flow: payroll.id,
  folder: folder.id,
  run: waiting.id,
  chat: chat.id,
  review: review.id,
  'hand-over': (await db.handover.findFirstOrThrow()).id,
  replay: (await bodyOf(admin.post(`/api/flows/${payroll.id}/replays`, { version: 1 }))).id,
};

describe('a flow in a limited folder', () => {
  async function ask(who: Client, route: string, idOf: (kind: SubjectKind) => string): Promise<unknown> {
    const [method = '', pattern = ''] = route.split(' ');
    const named = subjectsIn(pattern).reduce((path, { kind, param }) => path.replace(`:${param}`, idOf(kind)), pattern);
    const path = named.replace(/:\w+/g, '1');
    if (method === 'WS') return (await who.socket(path)).closed;
    const { status, text } = await who.send(method, path);
    return [status, text];
  }

  test('answers as one that does not exist, on every route and socket that names it or what it owns', async () => {
    const routes = ACCESS_TABLE.flatMap(({ allowed, routes }) => (allowed.includes('developer') ? routes : []));
    const guarded = routes.filter((route) => subjectsIn(route).length > 0);
    expect(guarded.length).toBeGreaterThan(50);
    for (const route of guarded) {
      const answer = await ask(outsider, route, (kind) => ids[kind]);
      expect(answer, route).toEqual(route.startsWith('WS') ? FEED_CLOSE.notFound : [404, expect.any(String)]);
      expect(answer, route).toEqual(await ask(outsider, route, () => UNKNOWN_ID));
    }
    for (const [kind, id] of Object.entries(ids).filter(([kind]) => kind !== 'folder')) {
      expect((await member.get(`/api/${kind.replace('-', '')}s/${id}`)).status, kind).toBe(200);
    }
  });

  test('is in no list or count, and neither are its requests to the policy', async () => {
    const ofPeople = VISIBILITY_TABLE.filtered.filter((route) => !route.includes('/deploy/'));
    const lists = ofPeople.flatMap((route) => /^GET ([^:]+)$/.exec(route)?.[1] ?? []);
    const trace = new RegExp(`secret|${payroll.id}|"(waiting|pending)":1|${request.id}`, 'i');
    for (const path of [...lists, `/api/flows/${policy.id}/runs`]) {
      expect((await admin.get(path)).text, path).toMatch(trace);
      expect((await member.get(path)).text, path).toMatch(trace);
      expect((await outsider.get(path)).text, path).not.toMatch(trace);
    }
    expect((await outsider.get(`/api/runs/${request.id}`)).status).toBe(404);
    expect((await bodyOf(outsider.post(`/api/flows/${policy.id}/replays`, { version: 1 }))).total).toBe(0);
    const replay = await bodyOf(member.post(`/api/flows/${policy.id}/replays`, { version: 1 }));
    expect(replay.total).toBe(1);
    const path = `/api/replays/${replay.id}`;
    expect([(await member.get(path)).status, (await outsider.get(path)).status]).toEqual([200, 404]);
    const traffic = (who: Client) => bodyOf(who.get(`/api/flows/${policy.id}/traffic?since=${request.createdAt}`));
    expect([(await traffic(member)).runs, (await traffic(outsider)).runs]).toEqual([1, 0]);
  });

  test('is not reached by an id in a body, or through its files', async () => {
    const document = flowOf([set]);
    const open = await server.createFlow(document);
    const attempts = (who: Client) => [
      who.get(`/api/files/${slip.id}`),
      who.post(`/api/flows/${open.id}/previews`, { mode: 'rehearsal', from: { runId: waiting.id, execution: 99 } }),
      who.post('/api/flows', { document, folderId: folder.id }),
      who.post('/api/flows/import', { text: JSON.stringify(document), folderId: folder.id }),
      move(who, [payroll], folder),
    ];
    const statuses = async (who: Client) => (await Promise.all(attempts(who))).map(({ status }) => status);
    expect(await statuses(outsider)).toEqual([404, 404, 404, 404, 404]);
    expect(await statuses(member)).toEqual([200, 400, 201, 201, 204]);
    await db.runFile.create({ data: { runId: request.id, fileId: slip.id } });
    const withSlip = { mode: 'rehearsal', input: { tool: 'http', args: { slip } } };
    await bodyOf(outsider.post(`/api/flows/${policy.id}/previews`, withSlip));
    expect((await outsider.get(`/api/files/${slip.id}`)).status).toBe(404);
    expect((await move(outsider, [open, payroll], null)).status).toBe(404);
    const called = (who: Client) => bodyOf(who.post('/api/flows/called', { slugs: [payroll.slug] }));
    expect([(await called(outsider)).flows.length, (await called(member)).flows.length]).toEqual([0, 1]);
  });

  test('writes only to the reviewers who see it, and is as open to a key as before', async () => {
    await eventually(async () => expect(smtp.mails.map(({ recipients }) => recipients)).toEqual([[both[0]]]));
    expect((await (await server.withApiKey()).get(`/api/runs/${waiting.id}`)).status).toBe(200);
  });

  test('keeps its copies, and stays limited when its last member or its folder is to go', async () => {
    const leaver = await server.as('developer', 'leaver@example.com');
    const own = await newFolder('Leavers', [leaver.person.id]);
    const flow = await bodyOf(leaver.post('/api/flows', { document: flowOf([set]), folderId: own.id }));
    const copy = await bodyOf(leaver.post(`/api/flows/${flow.id}/duplicate`));
    expect(copy).toMatchObject({ folderId: own.id, ownerId: leaver.person.id });
    for (const refused of [move(leaver, [flow], null), leaver.patch(`/api/folders/${own.id}`, { people: null })]) {
      expect((await refused).status).toBe(403);
    }
    await bodyOf(admin.delete(`/api/people/${leaver.person.id}`));
    expect((await admin.delete(`/api/folders/${own.id}`)).status).toBe(409);
    expect(await bodyOf(admin.get(`/api/flows/${copy.id}`))).toMatchObject({ folderId: own.id, ownerId: null });
    expect((await outsider.get(`/api/flows/${copy.id}`)).status).toBe(404);
    expect((await outsider.post('/api/folders', { name: 'Leavers' })).status).toBe(201);
  });

  test('hides the runs that it led to, and their copies, also once it is deleted', async () => {
    const steps = [post('send', `${service.url}/broken`)];
    const shared = await server.publish(flowOf(steps, { name: 'Shared tool' }));
    const flow = await hide([{ id: 'use', type: 'action', tool: `flow:${shared.slug}` }], { name: 'Short-lived' });
    await run(flow.id);
    const { id } = await db.run.findFirstOrThrow({ where: { flowId: shared.id } });
    const copy = async (who: Client) => [
      await bodyOf(who.post(`/api/runs/${id}/again`)),
      await bodyOf(
        who.post(`/api/flows/${shared.id}/previews`, { mode: 'rehearsal', from: { runId: id, execution: 1 } }),
      ),
    ];
    const made = [{ id }, ...(await copy(member)), await bodyOf(member.post(`/api/runs/${id}/retry`, {}))];
    const statuses = async (who: Client) => [
      ...new Set(await Promise.all(made.map(async ({ id }) => (await who.get(`/api/runs/${id}`)).status))),
    ];
    expect([await statuses(member), await statuses(outsider)]).toEqual([[200], [404]]);

    await bodyOf(member.delete(`/api/flows/${flow.id}`));
    made.push(...(await copy(admin)));
    expect([await statuses(admin), await statuses(outsider)]).toEqual([[200], [404]]);
    const { flows } = await bodyOf(outsider.get('/api/flow-health'));
    expect(flows).toContainEqual(expect.objectContaining({ flowId: shared.id, lastRun: null }));
  });
});

test('sockets and waiting requests end when the flow moves, or when their person is taken off its folder', async () => {
  const flow = await server.createFlow(flowOf([task('wait')]));
  const preview = await bodyOf(admin.post(`/api/flows/${flow.id}/previews`, { mode: 'rehearsal' }));
  const own = await newFolder('Moving');
  const open = (who: Client) =>
    Promise.all([`/api/flows/${flow.id}/live`, `/api/runs/${preview.id}/feed`].map((path) => who.socket(path)));
  const [ofOutsider, ofMember] = [await open(outsider), await open(member)];
  const closes = (sockets: typeof ofMember) => Promise.all(sockets.map(({ closed }) => closed));

  const slow = await server.publish(flowOf([{ id: 'rest', type: 'wait', seconds: 200 }]));
  const wait = outsider.post(`/api/flows/${slow.id}/runs?wait=250`, {}).catch(() => 'cut off');
  await eventually(() => db.run.findFirstOrThrow({ where: { flowId: slow.id } }));

  await bodyOf(move(admin, [flow, slow], own));
  expect(await closes(ofOutsider)).toEqual([FEED_CLOSE.notFound, FEED_CLOSE.notFound]);
  expect(await wait).toBe('cut off');
  ofMember[0].raw.send(JSON.stringify({ type: 'ping' }));
  await ofMember[0].waitFor(({ type }: Untyped) => type === 'pong');
  await bodyOf(admin.patch(`/api/folders/${own.id}`, { people: [] }));
  expect(await closes(ofMember)).toEqual([FEED_CLOSE.notFound, FEED_CLOSE.notFound]);
  expect((await auditEntries(admin, { action: 'folder.access-changed' }))[0]).toMatchObject({
    subject: 'Moving',
    details: { from: 'member@example.com', to: 'Admins only' },
  });
});

describe('one flow using another', () => {
  async function tryToUse(who: Client, slug: string): Promise<string[]> {
    const document = calling(slug);
    const { id } = await server.createFlow(document);
    await bodyOf(who.post(`/api/flows/${id}/versions`, { document }));
    const answers = [
      await who.post(`/api/flows/${id}/previews`, { mode: 'rehearsal' }),
      await who.post(`/api/flows/${id}/publish`, { version: 1 }),
      await who.post(`/api/flows/${id}/runs?wait=50`),
    ];
    return answers.map(
      ({ status, body }) => `${status} ${body.error?.message.replaceAll(slug, 'SLUG') ?? body.failures}`,
    );
  }

  test('from outside its folder a limited flow is missing, and only those who see it are told why', async () => {
    const { slug } = await hide([set], { name: 'Rates' });
    expect(await tryToUse(outsider, slug)).toEqual(await tryToUse(outsider, 'no-such-flow'));
    const why = '422 This flow uses "Rates", which only flows in the limited folder "Secret folder" can use.';
    expect(await tryToUse(member, slug)).toEqual([why, why, '200 1']);
  });

  test("it is an agent's tool, and sets off failure triggers, only inside its folder", async () => {
    const broken = await hide([post('send', `${service.url}/broken`)], { name: 'Broken' });
    const agents = [{ id: 'agent', name: 'Agent', tools: [`flow:${broken.slug}`] }];
    const [inside, outside] = [[], []] as Untyped[][];
    for (const [who, flows, folderId] of [
      [member, inside, folder.id],
      [outsider, outside, undefined],
    ] as const) {
      for (const document of [
        flowOf([task('ask')], { agents }),
        flowOf([{ id: 'alarm', type: 'trigger', kind: 'failure', flow: broken.slug }, set]),
      ]) {
        const flow = await bodyOf(who.post('/api/flows', { document, folderId }));
        await bodyOf(who.post(`/api/flows/${flow.id}/versions`, { document }));
        flows.push(await bodyOf(who.post(`/api/flows/${flow.id}/publish`, { version: 1 })));
      }
    }
    expect((await run(inside[0].id)).failures).toBe(0);
    const answers = await new RunWatcher(admin, await run(outside[0].id)).events('call-answered');
    expect(answers[0].answer.error).toContain('is not published');
    await run(broken.id);
    await fireFailures(server.services);
    const alerts = ({ id }: Untyped) => db.run.count({ where: { flowId: id } });
    expect([await alerts(inside[1]), await alerts(outside[1])]).toEqual([1, 0]);
  });

  test('no move or limit breaks a published caller, and no refusal names a hidden one', async () => {
    const shared = await server.publish(flowOf([set], { name: 'Shared' }));
    const caller = await server.publish(calling(shared.slug, 'Secret caller'));
    const team = await newFolder('Team', null);
    await bodyOf(move(outsider, [shared], team));
    const limit = () => admin.patch(`/api/folders/${team.id}`, { people: [outsider.person.id] });
    expect((await limit()).body.error.message).toContain('"Secret caller" uses "Shared"');
    await bodyOf(move(member, [caller], folder));
    const theirs = await newFolder('Theirs', [outsider.person.id]);
    const twin = flowOf([{ id: 'pay', type: 'trigger', kind: 'tool' }, set]);
    await bodyOf(outsider.post(`/api/flows/${shared.id}/versions`, { document: twin }));
    for (const { body } of [
      await move(outsider, [shared], theirs),
      await outsider.delete(`/api/flows/${shared.id}`),
      await outsider.post(`/api/flows/${shared.id}/publish`, { version: 2 }),
    ]) {
      expect(body.error.message).toMatch(/^A published flow that you can't see/);
    }
    await run(caller.id);
    const replay = (who: Client) => bodyOf(who.post(`/api/flows/${shared.id}/replays`, { version: 1 }));
    const whole = await replay(member);
    expect([whole.total, (await replay(outsider)).total]).toEqual([1, 0]);
    expect((await outsider.get(`/api/replays/${whole.id}`)).status).toBe(404);

    await bodyOf(move(admin, [shared, caller], theirs));
    expect((await run(caller.id)).status).toBe('completed');
  });
});

describe('the list', () => {
  test('a flow has tags and an owner, and outlasts its open folder', async () => {
    const sales = await bodyOf(member.post('/api/folders', { name: ' Sales ' }));
    expect((await member.post('/api/folders', { name: 'sales' })).status).toBe(409);
    const { id } = await bodyOf(member.post('/api/flows', { document: flowOf([set]), folderId: sales.id }));
    const path = `/api/flows/${id}`;
    await bodyOf(outsider.patch(path, { tags: ['Urgent', ' eu', 'urgent'] }));
    await bodyOf(outsider.patch(path, { ownerId: outsider.person.id }));
    expect((await outsider.patch(path, { ownerId: UNKNOWN_ID })).status).toBe(404);
    await bodyOf(outsider.delete(`/api/folders/${sales.id}`));
    expect(await bodyOf(member.get(path))).toMatchObject({
      folderId: null,
      tags: ['eu', 'urgent'],
      ownerId: outsider.person.id,
    });
  });

  test("health has the latest real run, and the week's failures and cost, which lead to the same runs", async () => {
    const flow = await server.publish(flowOf([post('send', `${service.url}/{{input.path}}`)]));
    const health = async () => {
      const { since, flows } = await bodyOf(outsider.get('/api/flow-health'));
      return { since, ...flows.find(({ flowId }: Untyped) => flowId === flow.id) };
    };
    expect(await health()).toMatchObject({ lastRun: null, wentWrong: 0, knownCost: 0 });
    const [failed, last] = [await run(flow.id, { path: 'broken' }), await run(flow.id, { path: 'fine' })];
    const preview = await bodyOf(admin.post(`/api/flows/${flow.id}/previews`, { mode: 'rehearsal' }));
    await db.run.update({ where: { id: preview.id }, data: { flawed: true } });
    const old = await db.run.findUniqueOrThrow({ where: { id: failed.id } });
    await db.run.create({ data: { ...old, id: UNKNOWN_ID } });
    const spent = {
      flowId: flow.id,
      isOutermost: true,
      provider: 'p',
      model: 'm',
      estimate: 0,
      requests: 1,
      unknownRequests: 0,
    };
    await db.spending.createMany({ data: [6, 7].map((days) => ({ ...spent, day: dayOf(days), cost: days })) });

    const { since, ...now } = await health();
    expect(now).toMatchObject({ lastRun: { id: last.id, createdAt: last.createdAt }, wentWrong: 1, knownCost: 6 });
    const { runs } = await bodyOf(outsider.get(`/api/flows/${flow.id}/runs?status=went-wrong&since=${since}`));
    expect(runs).toMatchObject([{ id: failed.id }]);
  });
});
