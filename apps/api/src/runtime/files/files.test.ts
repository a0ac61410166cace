import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { type FileRef, RUN_LIMITS } from '@signalbox/graph';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, test } from 'vitest';
import { bodyOf, type Client } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, task } from '../../testing/runs.ts';
import { firstIdAt } from '../log/run-id.ts';
import { sweepFiles } from './sweep.ts';

let isDown = false;
const model = await startModelServer(() => (isDown ? { status: 400 } : 'Read.'));
const server = await serverForFile([model], { OPENAI_BASE_URL: model.url });
const { db, database, stopping } = server.services;
const admin = await server.as('admin');
const key = await server.withApiKey();

const reading = (rest: object = { inputs: { doc: { type: 'file' } } }) =>
  server.publish(flowOf([task('read', { files: ['{{input.doc}}'] })], rest));
const { id: flowId } = await reading();

function upload(client: Client, name: string, bytes: string | Uint8Array, type = ''): Promise<FileRef> {
  return bodyOf(client.post(`/api/files?name=${encodeURIComponent(name)}`, new Blob([bytes], { type })));
}
const run = (client: Client, doc: unknown, id = flowId) =>
  client.post(`/api/flows/${id}/runs?wait=30`, { input: { doc } });
const lastSent = () => model.requests.at(-1)?.body.messages[1]?.content;

test('a file of several chunks reaches the model and the reader whole, and the log holds none of it', async () => {
  const bytes = randomBytes(1_100_000);
  const doc = await upload(key, 'invoice.pdf', bytes);
  expect(doc).toEqual({ id: expect.any(String), name: 'invoice.pdf', type: 'application/pdf', size: bytes.length });
  expect((await admin.get(`/api/files/${doc.id}`)).status).toBe(404);

  const { id, status } = await bodyOf(run(key, { ...doc, name: 'lie.png', size: 1 }));
  expect(status).toBe('completed');
  const file_data = `data:application/pdf;base64,${bytes.toString('base64')}`;
  expect(lastSent()).toEqual([
    { type: 'file', file: { filename: 'invoice.pdf', file_data } },
    expect.objectContaining({ type: 'text' }),
  ]);
  const log = await admin.get(`/api/runs/${id}/events`);
  expect(log.body.entries[0].event.input).toEqual({ doc });
  expect(log.text.length).toBeLessThan(10_000);

  const download = await fetch(`${server.url}/api/files/${doc.id}`, { headers: admin.headers });
  expect(bytes.equals(Buffer.from(await download.arrayBuffer()))).toBe(true);
});

test('images and text go as such, and any other type fails the step before the model is asked', async () => {
  await run(key, await upload(key, 'a.png', 'png'));
  expect(lastSent()).toContainEqual({ type: 'image_url', image_url: { url: 'data:image/png;base64,cG5n' } });
  await run(key, await upload(key, 'a.csv', 'prix;€'));
  expect(lastSent()).toContainEqual({ type: 'text', text: expect.stringContaining('prix;€') });
  const asked = model.requests.length;
  expect((await run(key, await upload(key, 'a.zip', 'zip'))).text).toContain('which is application/zip');
  expect(model.requests).toHaveLength(asked);
});

test("another's reference opens nothing, whether a file is declared there or not", async () => {
  const doc = await upload(admin, 'private.txt', 'Salaries');
  await run(admin, doc);
  const asked = model.requests.length;
  for (const copy of [doc, { ...doc, id: undefined }])
    expect((await run(key, copy)).body.error).toMatchObject({ code: 'bad-input', field: 'doc' });
  expect((await run(key, doc, (await reading({})).id)).text).toContain('is not a file of this run');
  expect(model.requests).toHaveLength(asked);
});

test('a download is never a page, whatever its name and type', async () => {
  const { id } = await upload(key, 'é";\r\n.html', '<script>alert(1)</script>', 'text/html');
  expect(Object.fromEntries((await key.get(`/api/files/${id}`)).headers)).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': `attachment; filename="_\\";.html"; filename*=UTF-8''%C3%A9%22%3B.html`,
    'content-security-policy': "sandbox; default-src 'none'",
    'x-content-type-options': 'nosniff',
  });
});

test('a file over the limit is refused, and nothing of it stays', async () => {
  const before = await db.fileContent.count();
  const bytes = Buffer.alloc(RUN_LIMITS.fileBytes + 1);
  const { status, body } = await key.post('/api/files?name=big.bin', new Blob([bytes]));
  expect([status, body.error.message]).toEqual([413, '"big.bin" is over the limit of 25 MB for a file.']);
  const broken = Readable.from(
    (function* () {
      yield bytes.subarray(0, 600_000);
      throw new Error('Cut off');
    })(),
  );
  await expect(server.services.files.store({ bytes: broken })).rejects.toThrow('Cut off');
  expect(await db.fileContent.count()).toBe(before);
});

test('a retry, a rerun and a preview keep the file after its first run is gone', async () => {
  const { id: flow } = await reading();
  const doc = await upload(key, 'kept.txt', 'Carried along');
  isDown = true;
  const first = await bodyOf(run(key, doc, flow));
  isDown = false;
  const starts = [
    () => admin.post(`/api/runs/${first.id}/retry`),
    () => admin.post(`/api/runs/${first.id}/again`),
    async () =>
      admin.post(`/api/flows/${flow}/previews`, {
        mode: 'real',
        input: { doc },
        flow: (await admin.get(`/api/runs/${first.id}/flow`)).body.flow,
      }),
  ];
  for (const start of starts) {
    const { id } = await bodyOf(start());
    expect(await bodyOf(admin.get(`/api/runs/${id}?wait=30`))).toMatchObject({ status: 'completed', failures: 0 });
  }
  await db.run.delete({ where: { id: first.id } });
  await sweepFiles(database.pool, stopping);
  expect((await admin.get(`/api/files/${doc.id}`)).text).toBe('Carried along');
});

test('equal bytes are stored once, and go with the last run or upload that has them', async () => {
  const { id } = await reading();
  const before = await db.fileContent.count();
  const [taken, left] = await Promise.all([upload(key, 'a.txt', 'Twice'), upload(key, 'b.txt', 'Twice')]);
  expect(await db.fileContent.count()).toBe(before + 1);
  await run(key, taken, id);
  await bodyOf(admin.delete(`/api/flows/${id}`));
  await expect.poll(() => db.file.count({ where: { id: taken.id } })).toBe(0);
  expect((await key.get(`/api/files/${left.id}`)).text).toBe('Twice');

  await db.file.update({ where: { id: left.id }, data: { keepUntil: new Date(0) } });
  await sweepFiles(database.pool, stopping);
  await expect.poll(() => db.fileContent.count()).toBe(before);
});

test('retention deletes the files of old runs, but for those that a newer run holds', async () => {
  const [alone, shared] = [await upload(key, 'alone.txt', 'Old'), await upload(key, 'shared.txt', 'Still used')];
  const finishedAt = new Date(Date.now() - 3 * 86_400_000);
  for (const [at, doc] of [alone, shared].entries()) {
    const { id } = await bodyOf(run(key, doc));
    await db.run.update({ where: { id }, data: { id: firstIdAt(new Date(+finishedAt - at)), finishedAt } });
  }
  await run(key, shared);
  await bodyOf(admin.put('/api/run-retention', { runDays: 2, previewDays: 30 }));
  await expect.poll(async () => (await key.get(`/api/files/${alone.id}`)).status, { timeout: 20_000 }).toBe(404);
  expect((await admin.get(`/api/files/${shared.id}`)).text).toBe('Still used');
});

test('a chat starts with a file, which its model sees in each turn', async () => {
  const talk = { id: 'talk', type: 'prompt', agent: 'agent', greeting: 'Hello', files: '{{input.doc}}' };
  const { id } = await server.publish(flowOf([talk], { inputs: { doc: { type: 'file' } } }));
  const doc = await upload(key, 'terms.txt', 'Thirty days');
  const chat = await bodyOf(key.post(`/api/flows/${id}/chats`, { input: { doc } }));
  for (const text of ['How long do I have?', 'Are you sure?']) {
    await bodyOf(key.post(`/api/chats/${chat.id}/messages`, { text }));
    const sent = JSON.stringify(model.requests.at(-1)?.body.messages);
    expect([sent.includes(text), sent.match(/Thirty days/g)?.length]).toEqual([true, 1]);
  }
});
