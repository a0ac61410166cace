import { readFlow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { serverForFile } from '../../testing/file-server.ts';
import { readExamples } from './examples.ts';

const server = await serverForFile([], { SIGNALBOX_EXAMPLES: 'true' });
const developer = await server.as('developer');

const flowOf = (name: string, ...ids: string[]) => ({
  formatVersion: 1,
  name,
  steps: ids.map((id) => ({ id, type: 'set', values: { [id]: 1 } })),
});

async function create(document = flowOf('Flow', 'a')) {
  const path = `/api/flows/${(await server.createFlow(document)).id}`;
  return { path, read: async () => (await developer.get(path)).body };
}

test('the examples are there at the first start, and one that is deleted stays deleted', async () => {
  const slugs = async () => (await developer.get('/api/flows')).body.flows.map(({ slug }) => slug).sort();
  const examples = (await readExamples()).map(({ slug }) => slug).sort();
  expect(await slugs()).toEqual(examples);
  await server.services.db.flow.deleteMany();
  await server.restart();
  expect(await slugs()).toEqual([]);
  expect((await developer.get('/api/templates')).body.templates).toHaveLength(examples.length);
});

test('the support example brings its knowledge, and leaves alone a base that is there', async () => {
  const base = '/api/knowledge/example-shop';
  const files = async () => (await developer.get(`${base}/files`)).body;
  const support = (await readExamples()).find(({ slug }) => slug === 'support-chat')?.document;
  expect((await developer.get(`${base}/search?query=refund`)).body.passages).toMatchObject([
    { file: 'Refunds.md', isPublic: false },
  ]);

  await developer.delete(`${base}/files/${(await files())[0].id}`);
  await create(support);
  expect(await files()).toHaveLength(2);

  await developer.delete(base);
  await create();
  expect((await developer.get('/api/knowledge')).body).toEqual([]);
  await Promise.all([create(support), create(support)]);
  expect(await files()).toHaveLength(3);
});

test('a draft comes back whole: key order, unknown fields, odd keys and NUL', async () => {
  const text =
    '{"name":"a\\u0000b\\ud800","zeta":{"__proto__":{"b":1,"a":2},"constructor":{"prototype":1}},"formatVersion":1,"steps":[]}';
  const { path } = await create(JSON.parse(text));
  expect((await developer.get(path)).text).toContain(`"draft":${text}`);
});

test('of two tabs that write at once, one is refused and told who wrote', async () => {
  const { path, read } = await create();
  const answers = await Promise.all(
    ['b', 'c'].map((id) => developer.put(`${path}/draft`, { document: flowOf('Flow', id), revision: 0 })),
  );
  const winner = answers.findIndex(({ status }) => status === 200);
  expect(answers[1 - winner].body.error).toMatchObject({
    code: 'stale',
    details: { revision: 1, updatedBy: 'Test Developer' },
  });
  expect((await read()).draft).toEqual(flowOf('Flow', ['b', 'c'][winner]));
  expect((await developer.post(`${path}/versions`, { document: flowOf('Flow', 'd'), revision: 0 })).status).toBe(409);
});

test('a write that is sent again is not stale', async () => {
  const { path } = await create();
  const write = () => developer.put(`${path}/draft`, { document: flowOf('Flow', 'b'), revision: 0 });
  expect([(await write()).body.revision, (await write()).body.revision]).toEqual([1, 1]);
});

test('errors block Save but not the draft', async () => {
  const { path, read } = await create();
  const document = {
    ...flowOf('Flow', 'a', 'b'),
    connections: [{ id: 'c', from: 'a', to: 'b', when: { expression: 'stm.a >' } }],
  };
  expect((await developer.put(`${path}/draft`, { document, revision: 0 })).status).toBe(200);
  const { status, body } = await developer.post(`${path}/versions`, { document, revision: 1 });
  expect(status).toBe(422);
  expect(body.error).toMatchObject({ code: 'has-errors', details: { problems: [{ at: 'c', severity: 'error' }] } });
  expect(await read()).toMatchObject({ draft: document, latestVersion: null, unsaved: true });
});

test('versions are numbered, kept as they were, and restored', async () => {
  const { path, read } = await create();
  const save = async (id: string) =>
    (await developer.post(`${path}/versions`, { document: flowOf('Flow', id), revision: (await read()).revision })).body
      .version.number;
  expect([await save('a'), await save('a'), await save('b')]).toEqual([1, 1, 2]);
  expect((await read()).unsaved).toBe(false);
  expect((await developer.get(`${path}/versions`)).body.versions.map(({ number }) => number)).toEqual([2, 1]);
  expect((await developer.post(`${path}/versions/1/restore`, { revision: 0 })).status).toBe(409);
  await developer.post(`${path}/versions/1/restore`, { revision: 1 });
  expect(await read()).toMatchObject({ draft: flowOf('Flow', 'a'), unsaved: true });
  expect((await developer.get(`${path}/versions/2`)).body.document).toEqual(flowOf('Flow', 'b'));
  expect((await developer.get(`${path}/versions/3`)).status).toBe(404);
});

test('a restored version leaves the name and the newer tests', async () => {
  const { path, read } = await create();
  const [old, changed, newer] = [{ name: 'Old' }, { name: 'Old', expect: { ran: ['b'] } }, { name: 'Newer' }];
  await developer.post(`${path}/versions`, { document: { ...flowOf('Flow', 'a'), tests: [old] }, revision: 0 });
  await developer.put(`${path}/draft`, {
    document: { ...flowOf('Renamed', 'b'), tests: [changed, newer] },
    revision: 1,
  });
  const { body } = await developer.post(`${path}/versions/1/restore`, { revision: 2 });
  expect(body).toMatchObject({ name: 'Renamed', draft: { ...flowOf('Renamed', 'a'), tests: [old, newer] } });
  expect((await read()).draft).toEqual(body.draft);
});

test('a new note makes a version of an unchanged draft, once', async () => {
  const { path } = await create();
  const save = async (note?: string) =>
    (await developer.post(`${path}/versions`, { document: flowOf('Flow', 'a'), revision: 0, note })).body.version;
  await save();
  const noted = { number: 2, note: 'Agreed with finance' };
  expect([await save(noted.note), await save(noted.note), await save()]).toMatchObject([noted, noted, noted]);
});

test('a request that breaks its schema is refused in plain words', async () => {
  const { path } = await create();
  const { body } = await developer.put(`${path}/name`, { name: 'x'.repeat(201) });
  expect(body.error).toMatchObject({ field: 'name', message: 'name: It should hold at most 200 characters.' });
});

test('a tester saves tests, and nothing else', async () => {
  const { path, read } = await create();
  const tester = await server.as('tester');
  const tests = [{ name: 'Runs', expect: { ran: ['a'] } }];
  expect((await tester.put(`${path}/tests`, { tests, revision: 0, name: 'Mine', steps: [] })).status).toBe(200);
  expect((await read()).draft).toEqual({ ...flowOf('Flow', 'a'), tests });
  expect((await tester.put(`${path}/tests`, { tests: [], revision: 0 })).status).toBe(409);
  expect((await tester.put(`${path}/tests`, { tests: [{}], revision: 1 })).body.error.message).toContain(
    'tests[0].name',
  );
});

test('an import is named after its file, reads as people save it, and exports the same', async () => {
  const text = '\uFEFF# Saved on Windows\r\nformatVersion: 1\r\nname: 契約\r\nsteps: []\r\nextra: kept\r\n';
  const add = async () => (await developer.post('/api/flows/import', { text, fileName: '契約_Check.YML' })).body;
  const [first, second] = [await add(), await add()];
  expect([first.slug, second.slug]).toEqual(['契約_Check', '契約_Check-2']);
  for (const format of ['json', 'yaml']) {
    const exported = await developer.get(`/api/flows/${first.id}/export?format=${format}`);
    expect(readFlow(exported.text)).toEqual({ formatVersion: 1, name: '契約', steps: [], extra: 'kept' });
    expect(exported.headers.get('content-disposition')).toContain(encodeURIComponent(`契約_Check.${format}`));
  }
});

test.each([
  ['formatVersion: 1\nname: [\n', /^Line \d/],
  ['formatVersion: 2\nname: Later\nsteps: []', /Upgrade Signalbox/],
  ['kind: app\napp: { mode: workflow }', /a Dify app.*signalbox import/],
  ['{ "nodes": [], "connections": {} }', /from n8n/],
  [`name: ${'x'.repeat(11 * 2 ** 20)}`, /limit of 10 MB/],
  ['x'.repeat(22 * 2 ** 20), /limit of 21 MB/],
])('an import that is unusable says why (%#)', async (text, cause) => {
  expect((await developer.post('/api/flows/import', { text })).body.error.message).toMatch(cause);
});

test('renaming keeps the slug, and a duplicate gets its own', async () => {
  const { path, read } = await create(flowOf('Café orders!', 'a'));
  await developer.put(`${path}/name`, { name: 'Orders' });
  expect(await read()).toMatchObject({ slug: 'café-orders', name: 'Orders', draft: { name: 'Orders' } });
  expect((await developer.post(`${path}/duplicate`)).body).toMatchObject({
    slug: 'orders-copy',
    draft: flowOf('Orders (copy)', 'a'),
  });
});
