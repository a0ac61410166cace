import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { MemoryFiles } from '../files/memory-files.ts';
import { send as answer, listen } from '../testing/http-server.ts';
import { httpTool } from './http.ts';

const files = new MemoryFiles();
const credential = { kind: 'bearer', label: '', secret: 'planted-secret', host: '127.0.0.1' };
const tool = httpTool({ network: { allowedHosts: ['127.0.0.1'] }, findCredential: async () => credential });
const BYTES = Buffer.from([0x25, 0, 0xff, 0x0d, 0x0a, 0xfe]);

async function send(args, reply = {}) {
  let got: { type?: string; bytes: Buffer } | undefined;
  const server = await listen(async (request, response) => {
    got = { type: request.headers['content-type'], bytes: await buffer(request) };
    answer(response, reply);
  });
  onTestFinished(server.close);
  const result = await tool.call({ url: `${server.url}/files/my%20report.pdf`, ...args }, { files });
  return { ...result, got };
}

it.each([
  [undefined, 'my report.pdf'],
  ["attachment; filename=a.pdf; filename*=UTF-8''%E2%82%AC.pdf", '€.pdf'],
  ['attachment; filename=two words.pdf;', 'two words.pdf'],
])('keeps a binary reply as a file (%s)', async (disposition, name) => {
  const headers = { 'content-type': 'application/pdf', ...(disposition && { 'content-disposition': disposition }) };
  const { body } = await send({}, { headers, body: BYTES });
  expect(body).toEqual({ id: expect.any(String), name, type: 'application/pdf', size: 6 });
  expect(Buffer.from(await files.read(body))).toEqual(BYTES);
});

it('leaves text as text, unless a file is asked for or it is an attachment too long for a value', async () => {
  const headers = { 'content-type': 'text/csv', 'content-disposition': 'attachment; filename="a.csv"' };
  expect((await send({}, { headers, body: 'a,b' })).body).toBe('a,b');
  expect((await send({ replyAs: 'file' }, { headers, body: 'a,b' })).body).toMatchObject({ name: 'a.csv', size: 3 });
  expect((await send({}, { headers, body: 'x'.repeat(3e6) })).body).toMatchObject({ name: 'a.csv', size: 3e6 });
});

it('refuses a file past the limit, and one that holds the secret', async () => {
  const headers = { 'content-type': 'application/zip', 'content-encoding': 'gzip' };
  await expect(send({}, { headers, body: gzipSync(Buffer.alloc(26 * 2 ** 20)) })).rejects.toThrow('limit of 25 MB');
  await expect(send({ auth: 'a', replyAs: 'file' }, { body: 'got planted-secret' })).rejects.toThrow('was not kept');
});

it('sends a file as the body, or as parts beside text', async () => {
  const file = await files.write({ name: 'Zoë.pdf', type: 'application/pdf', bytes: BYTES });
  expect((await send({ method: 'PUT', body: file })).got).toEqual({ type: 'application/pdf', bytes: BYTES });
  const { got } = await send({ method: 'POST', body: { note: 'é', scans: [file, file] } });
  const form = await new Response(got.bytes, { headers: { 'content-type': got.type } }).formData();
  expect([form.get('note'), ...form.getAll('scans').map(({ name }) => name)]).toEqual(['é', 'Zoë.pdf', 'Zoë.pdf']);
  expect(Buffer.from(await form.get('scans').arrayBuffer())).toEqual(BYTES);
  await expect(send({ query: { file } })).rejects.toThrow('"file" is a file, which a query');
});

it('sends data that only looks like a file as JSON', async () => {
  const body = { name: 'Shirt', type: 'top', size: 40 };
  expect(JSON.parse((await send({ method: 'POST', body })).got.bytes)).toEqual(body);
});
