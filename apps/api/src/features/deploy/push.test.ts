import type { Flow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { bodyOf, type Client, type Untyped } from '../../testing/client.ts';
import { TestEditor } from '../../testing/editors.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { APPROVE, REQUEST } from '../../testing/policies.ts';
import { flowOf, post, task } from '../../testing/runs.ts';

const server = await serverForFile();
const { db } = server.services;
const admin = await server.as('admin');
const pipeline = await server.withApiKey({ name: 'Pipeline', scopes: ['deploy'] });
const laptop = await server.withApiKey({ name: 'Laptop', scopes: ['deploy'] });

const saying = (message: string, rest = {}) => flowOf([{ id: 'say', type: 'end', message }], rest);
const calling = (flow: string, rest = {}) => flowOf([{ id: 'call', type: 'flow', flow }], rest);
const fingerprintOf = (flow: Flow) => hashOf(JSON.stringify(flow));
const pulled = (flow: Flow, rest = {}) => {
  return { folder: 'repo', isFromHere: true, file: fingerprintOf(flow), published: fingerprintOf(flow), ...rest };
};
const rowOf = (slug: string) => db.flow.findUniqueOrThrow({ where: { slug } });
const stored = async () => [
  await db.flow.findMany({ orderBy: { id: 'asc' } }),
  await db.flowVersion.count(),
  await db.auditEntry.count(),
];

async function push(files: Record<string, Flow>, { by = pipeline, base, ...order }: { by?: Client } & Untyped = {}) {
  const flows = Object.entries(files).map(([slug, document]) => ({ slug, document, base }));
  const { status, body } = await by.post('/api/deploy/push', { flows, publish: true, ...order });
  const answer = status === 409 ? body.error.details : body;
  const refusals = answer.flows?.flatMap(({ refusals }) => refusals) ?? [answer.error];
  return { ...answer, refusals, codes: refusals.map(({ code }) => code) };
}

async function editOnServer(slug: string, document: Flow): Promise<void> {
  const { id, revision } = await rowOf(slug);
  await bodyOf(admin.put(`/api/flows/${id}/draft`, { document, revision }));
}

test('called flows go first, a dry run says the same and stores nothing, and so does a second push', async () => {
  const files = { outer: calling('inner'), inner: saying('one') };
  const before = await stored();
  const dry = await push(files, { dryRun: true });
  expect(await stored()).toEqual(before);
  const real = await push(files);
  expect(real.flows).toMatchObject(['inner', 'outer'].map((slug) => ({ slug, draft: 'created', published: 1 })));
  expect(dry).toEqual({ ...real, applied: false });

  const after = await stored();
  expect((await push(files, { note: 'Another commit' })).flows).toMatchObject(Array(2).fill({ draft: 'unchanged' }));
  expect(await stored()).toEqual(after);
});

test('pushing what was pulled makes no version and no audit entry, even of a draft with errors', async () => {
  const { id, slug } = await server.createFlow(flowOf([task('a'), task('a')], { name: 'Half done' }));
  const { draft } = await bodyOf(pipeline.get(`/api/flows/${id}/pull`));
  const [, ...counts] = await stored();
  expect((await push({ [slug]: draft }, { publish: false })).applied).toBe(true);
  expect((await stored()).slice(1)).toEqual(counts);
  expect((await push({ [slug]: draft })).codes).toEqual(['has-errors']);
});

test('one refusal undoes the whole push, and tests run against the flows that are pushed with them', async () => {
  const expecting = (word: string) =>
    calling('part', { tests: [{ name: 'passes it on', expect: { result: { word } } }] });
  const giving = (word: string) => saying('Done', { outputs: { word } });
  expect((await push({ whole: expecting('old'), part: giving('old') })).applied).toBe(true);
  const before = await stored();
  const refused = await push({ fresh: saying('hi'), whole: expecting('other'), part: giving('new') });
  expect(refused.refusals).toEqual([{ code: 'tests-fail', message: expect.stringContaining('passes it on') }]);
  expect(await stored()).toEqual(before);
  expect((await push({ whole: expecting('new'), part: giving('new') })).applied).toBe(true);
  expect((await push({ whole: calling('part'), part: calling('whole') })).codes).toEqual(['circle']);
});

test('a key publishes no policy and no locked flow, but can push them for an admin to publish', async () => {
  const policy = flowOf(
    [
      { id: 'go', ...REQUEST },
      { id: 'yes', ...APPROVE },
    ],
    { connections: [{ id: 'c', from: 'go', to: 'yes' }] },
  );
  expect((await push({ policy })).codes).toEqual(['forbidden']);
  expect((await push({ policy }, { publish: false })).flows).toMatchObject([{ saved: 1 }]);
  await bodyOf(admin.post(`/api/flows/${(await rowOf('policy')).id}/activate`, { version: 1 }));
  expect((await push({ policy, locked: saying('one') })).applied).toBe(true);

  await bodyOf(admin.put(`/api/flows/${(await rowOf('locked')).id}/lock`, { locked: true }));
  expect((await push({ locked: saying('two') })).codes).toEqual(['forbidden']);
});

test('promotions need no state, and stop at an edit in an open editor until they are forced', async () => {
  const promote = (message: string, rest = {}) =>
    push(
      { promoted: saying(message) },
      { base: pulled(saying(message), { folder: message, isFromHere: false }), ...rest },
    );
  await promote('one');
  const editor = await TestEditor.open(() => server.url, admin, (await rowOf('promoted')).id);
  expect((await promote('two')).applied).toBe(true);
  await expect.poll(() => editor.live.flow.steps[0].message).toBe('two');

  await editor.edit({ type: 'change', id: 'say', place: ['message'], value: 'hotfix' });
  // Neither someone else's pull nor their push of it counts as the pipeline having seen it.
  const { draft } = await bodyOf(laptop.get(`/api/flows/${(await rowOf('promoted')).id}/pull`));
  await push({ promoted: draft }, { by: laptop, base: pulled(draft), publish: false });
  expect((await promote('three')).refusals).toEqual([
    { code: 'changed-on-server', message: expect.stringContaining('Test Admin changed it') },
  ]);

  const [{ kept, overwrites }] = (await promote('three', { force: true })).flows;
  expect(overwrites).toHaveLength(1);
  expect((await server.services.flows.version((await rowOf('promoted')).id, kept)).document).toEqual(draft);
  await expect.poll(() => editor.live.flow.steps[0].message).toBe('three');
  expect((await promote('four')).applied).toBe(true);
});

test("after one pull its owner pushes again and again, but not over an edit or over another's push", async () => {
  const first = saying('one', { name: 'Shared' });
  await server.publish(first);
  const send = (message: string, rest = {}) => push({ shared: saying(message) }, { base: pulled(first), ...rest });
  expect((await send('two')).applied).toBe(true);
  expect((await send('three')).applied).toBe(true);
  expect((await send('theirs', { by: laptop })).codes).toEqual(['changed-on-server']);
  expect((await send('theirs', { base: pulled(first, { folder: 'other' }) })).codes).toEqual(['changed-on-server']);

  await editOnServer('shared', saying('edited'));
  expect((await send('four')).codes).toEqual(['changed-on-server']);
  const base = pulled(saying('edited'), { published: fingerprintOf(saying('three')) });
  expect((await send('four', { base })).applied).toBe(true);
});

test.each(['rollback', 'unpublish'])('the next push does not undo this: %s', async (action) => {
  const first = saying('good', { name: action });
  const { id } = await server.publish(first);
  const again = (rest = {}) => push({ [action]: saying('bad') }, { base: pulled(first), ...rest });
  await again();
  await bodyOf(
    action === 'rollback' ? admin.post(`/api/flows/${id}/rollback`) : admin.delete(`/api/flows/${id}/publish`),
  );
  expect((await again({ publish: false })).applied).toBe(true);
  expect((await again()).codes).toEqual(['changed-on-server']);
  expect((await again({ force: true })).flows).toMatchObject([{ draft: 'unchanged', published: 2 }]);
});

test('of two pushes from one pull at the same time, one is refused', async () => {
  const first = saying('one', { name: 'Raced' });
  await server.publish(first);
  const both = [pipeline, laptop].map((by, at) => push({ raced: saying(`${at}`) }, { by, base: pulled(first) }));
  expect((await Promise.all(both)).map(({ applied }) => applied).sort()).toEqual([false, true]);
});

test('it says what the server lacks', async () => {
  const agents = [
    { id: 'agent', tools: ['shop.refund', 'read_file', 'flow:absent'], knowledge: ['faq'], model: 'far::m' },
  ];
  const steps = [
    { id: 'hook', type: 'trigger', kind: 'webhook' },
    task('ask'),
    post('send', 'https://shop.example', { auth: 'shop' }),
  ];
  const files = { needy: flowOf(steps, { agents }) };
  const refused = await push(files, { failIfLacking: true });
  expect(refused.codes).toEqual(['lacking']);
  expect(refused.flows[0].lacks.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'tool shop.refund',
    'credential shop',
    'knowledge base faq',
    'model provider far',
    'flow absent',
    'webhook secret hook',
  ]);
});

test('a key for chosen flows pulls and pushes those alone, and cannot reach others through them', async () => {
  await push({ mine: saying('one'), other: saying('one') });
  const [mine, other] = [await rowOf('mine'), await rowOf('other')];
  const by = await server.withApiKey({ name: 'Pipeline', scopes: ['deploy'], flowIds: [mine.id] });
  expect((await bodyOf(by.get('/api/deploy/flows'))).flows).toEqual([{ id: mine.id, slug: 'mine' }]);
  expect((await by.get(`/api/flows/${other.id}/pull`)).status).toBe(404);
  const usingAsTool = flowOf([task('ask')], { agents: [{ id: 'agent', tools: ['flow:other'] }] });
  for (const files of [
    { other: saying('two') },
    { new: saying('two') },
    { mine: calling('other') },
    { mine: usingAsTool },
  ]) {
    expect((await push(files, { by })).codes).toEqual(['forbidden']);
  }
  expect((await push({ mine: saying('two') }, { by })).applied).toBe(true);
});

test('an import asks about a slug that is taken, updates that flow when told to, and otherwise copies', async () => {
  const send = (message: string, rest = {}) =>
    admin.post('/api/flows/import', { text: JSON.stringify(saying(message)), fileName: 'greeting.json', ...rest });
  const { id } = await bodyOf(send('one', { ifExists: 'ask' }));
  const { code, details } = (await send('two', { ifExists: 'ask' })).body.error;
  expect([code, details.unsaved]).toEqual(['slug-taken', true]);
  const update = { ifExists: 'update', revision: details.revision };
  expect(await bodyOf(send('two', update))).toMatchObject({ id, draft: saying('two') });
  expect((await server.services.flows.version(id, 1)).document).toEqual(saying('one'));
  expect((await send('three', update)).body.error.code).toBe('stale');
  expect((await bodyOf(send('three'))).slug).toBe('greeting-2');
});
