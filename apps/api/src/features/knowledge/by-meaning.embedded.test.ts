import { startEmbeddingServer } from '@signalbox/providers/testing/embedding-server';
import { never } from '@signalbox/providers/testing/http-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { beforeEach, expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, task } from '../../testing/runs.ts';
import { SAMPLE_TEXTS } from './by-meaning/signs.ts';

const provider = await startEmbeddingServer();
const chat = await startModelServer(({ lastRole, functions: [name = ''] }) =>
  lastRole === 'tool' ? 'Done' : { calls: [{ name, args: { query: 'refund' } }] },
);
const server = await serverForFile([provider, chat], { OPENAI_BASE_URL: provider.url });
const admin = await server.as('admin');

const QUESTION = 'Can I get my money back?';
const SOON = { timeout: 30_000 };
/** Forty passages, each of which has two of the question's words. */
const RULES = Array.from(
  { length: 40 },
  (_, n) => `## Rule ${n}\n\n${'Get your key back at the desk. '.repeat(25)}`,
).join('\n\n');

const upload = (name: string, text: string, slug = 'hotel') =>
  bodyOf(admin.post(`/api/knowledge/${slug}/files?name=${name}`, new Blob([text])));
const search = (query: string) => bodyOf(admin.get(`/api/knowledge/hotel/search?${new URLSearchParams({ query })}`));
const filesFor = async (query: string) => (await search(query)).passages.map(({ file }) => file);
const choose = (model: string, again = false) => admin.put('/api/indexing/model', { provider: 'main', model, again });
const indexing = () => bodyOf(admin.get('/api/indexing'));
const left = async () => (await indexing()).bases.reduce((sum, { passages, indexed }) => sum + passages - indexed, 0);
const finished = () => expect.poll(left, SOON).toBe(0);
const sent = () => provider.requests.flatMap(({ input }) => input).filter((text) => !SAMPLE_TEXTS.includes(text));

beforeEach(() => {
  provider.requests.length = 0;
  provider.intercept = undefined;
});

test('a base is searched by words until a model is chosen, and then by meaning too', async () => {
  for (const slug of ['hotel', 'staff']) await bodyOf(admin.post('/api/knowledge', { slug, name: slug }));
  await upload('rules.md', RULES);
  await upload('refunds.md', 'A cancelled stay is refunded in five days.');
  await upload('codes.md', 'The gate opens with ZX81.');
  await upload('expenses.md', 'Staff are reimbursed monthly.', 'staff');
  expect(await filesFor(QUESTION)).toEqual(Array(5).fill('rules.md'));
  expect(provider.requests).toEqual([]);

  await bodyOf(choose('topics'));
  await finished();
  expect(sent()).toHaveLength(43);
  expect(await filesFor(QUESTION)).toContain('refunds.md');
  expect(await filesFor(QUESTION)).not.toContain('expenses.md');
  expect((await filesFor('reimbursement'))[0]).toBe('refunds.md');
  expect((await filesFor('reimbursement ZX81')).slice(0, 2).sort()).toEqual(['codes.md', 'refunds.md']);
});

test('saving the same model again sends nothing, and one that fails is not taken', async () => {
  await bodyOf(choose('topics'));
  expect(await left()).toBe(0);
  provider.intercept = () => ({ body: { choices: [] } });
  expect((await choose('chat')).body.error.message).toContain('Check that it is an embedding model');
  expect((await indexing()).embeddingModel).toEqual({ provider: 'main', model: 'topics' });
  expect(sent()).toEqual([]);
});

test('another model indexes everything anew, and a restart goes on from where that was', async () => {
  provider.intercept = ({ input }) => (input[0]?.includes('Rule 32') ? never() : undefined);
  await bodyOf(choose('wider'));
  await expect.poll(() => sent().length, SOON).toBe(43);
  expect(await left()).toBe(8);
  expect((await filesFor('reimbursement'))[0]).toBe('refunds.md');

  provider.requests.length = 0;
  provider.intercept = undefined;
  await server.restart();
  await finished();
  expect(sent()).toHaveLength(8);
});

test('while the provider is down a search goes by words and says so, and indexing goes on afterwards', async () => {
  provider.intercept = () => ({
    status: 503,
    headers: { 'retry-after-ms': '200' },
    body: { error: { message: 'Busy' } },
  });
  await upload('pets.md', 'Dogs are welcome.');
  await expect.poll(indexing, SOON).toMatchObject({ problem: expect.stringContaining('Busy') });
  expect(await search('dogs')).toMatchObject({
    passages: [{ file: 'pets.md' }],
    notice: expect.stringContaining('by words alone'),
  });

  provider.intercept = undefined;
  await finished();
  expect((await indexing()).problem).toBeUndefined();
  expect((await filesFor('my pet'))[0]).toBe('pets.md');
});

test('a file that is replaced or deleted is found as it now is', async () => {
  await upload('pets.md', 'A dog costs ten euros a night.');
  await finished();
  const [found] = (await search('my pet')).passages;
  expect(found?.text).toBe('A dog costs ten euros a night.');
  await admin.delete(`/api/knowledge/hotel/files/${found?.fileId}`);
  expect(await filesFor('my pet')).not.toContain('pets.md');
});

test('a server that takes only a few short texts is sent them in halves', async () => {
  provider.intercept = ({ input }) =>
    input.length > 2 || input.some((text) => text.length > 500) ? { status: 413 } : undefined;
  await upload('meals.md', `${RULES.slice(0, 3000)} Breakfast is at seven.`);
  await finished();
  expect((await filesFor('morning meal'))[0]).toBe('meals.md');
});

test('a file that the model refuses says why, and holds up no other', async () => {
  provider.intercept = ({ input }) =>
    input.includes('Odd') ? { status: 400, body: { error: { message: 'Not that' } } } : undefined;
  const { id } = await upload('odd.md', 'Odd');
  await upload('parking.md', 'Guests park behind the house.');
  const odd = async () => (await bodyOf(admin.get('/api/knowledge/hotel/files'))).find((file) => file.id === id);
  await expect.poll(odd, SOON).toMatchObject({ refusal: expect.stringContaining('Not that') });
  await expect.poll(left, SOON).toBe(1);
  expect((await filesFor('car'))[0]).toBe('parking.md');
});

test('a search is paid for by the run that makes it, or else by the installation, within its budget', async () => {
  const price = (provider: string, model: string, input: number) =>
    bodyOf(admin.put('/api/models/prices', { provider, model, input, output: 0 }));
  await bodyOf(
    admin.post('/api/models/providers', { name: 'chat', baseUrl: chat.url, defaultModel: 'free', timeoutSeconds: 30 }),
  );
  await price('chat', 'free', 0);
  await price('main', (await indexing()).embeddingModel.model, 10_000);
  const { id } = await server.publish(
    flowOf([task('ask')], { agents: [{ id: 'agent', model: 'chat::', knowledge: ['hotel'] }] }),
  );
  expect(await bodyOf(admin.post(`/api/flows/${id}/runs?wait=30`))).toMatchObject({
    cost: 0.1,
    steps: [{ cost: 0.1 }],
  });

  await bodyOf(admin.put('/api/budget', { daily: 0.2 }));
  expect((await search('refund')).notice).toBeUndefined();
  expect((await search('refund')).notice).toMatch(/by words alone.*budget of \$0.20/);
  await bodyOf(admin.put('/api/budget', { daily: null }));
});

test('a model that has changed behind its name is not compared with the old embeddings', async () => {
  provider.intercept = () => ({ body: { data: [{ embedding: [1, 0] }] } });
  expect((await search('refund')).notice).toContain('now gives 2 numbers for a text, and gave 6');
});

test('using no model deletes the embeddings', async () => {
  await bodyOf(admin.delete('/api/indexing/model'));
  expect(await search('reimbursement')).toEqual({ passages: [] });
  expect(await server.services.db.embeddingSigns.count()).toBe(0);
  expect(await left()).toBe(0);
});
