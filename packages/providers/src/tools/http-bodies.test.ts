import { deflateRawSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { listen, startHttpServer } from '../testing/http-server.ts';
import { httpTool } from './http.ts';

const send = (args) => httpTool({ network: { allowedHosts: ['127.0.0.1'] } }).call(args, {});

async function serve(answer = {}) {
  const server = await startHttpServer(() => answer);
  onTestFinished(server.close);
  return server;
}

const get = async (type, body, status = 200, replyAs = undefined) =>
  send({ replyAs, url: (await serve({ status, headers: { 'content-type': type }, body })).url });
const latin = (text) => Buffer.from(text, 'latin1');

describe('a reply', () => {
  it.each([
    ['application/json; charset=ISO-8859-15', latin('{"fee":"9 \xa4"}'), { fee: '9 €' }],
    ['text/plain;Charset="windows-1252"', latin('\x93Caf\xe9\x94 \x80'), '“Café” €'],
    ['text/html; charset=Shift_JIS', Buffer.from('93fa967b', 'hex'), '日本'],
    ['text/csv', Buffer.from('\ufeffZoë', 'utf16le'), 'Zoë'],
    ['application/octet-stream', Buffer.from('Zoë'), 'Zoë'],
    ['image/svg+xml', '<svg/>', '<svg/>'],
    ['application/json', '{"id": 1234567890123456789}', { id: '1234567890123456789' }],
  ])('of type %s is read whole', async (type, bytes, body) => {
    expect(await get(type, bytes)).toEqual({ status: 200, body });
  });

  it.each([
    ['image/png; charset=ISO-8859-1', latin('\x89PNG')],
    ['application/pdf', '%PDF-1.4'],
    ['application/octet-stream', Buffer.from([1, 0, 2])],
    ['text/plain', latin('Caf\xe9')],
  ])('of type %s never passes as text', async (type, bytes) => {
    await expect(get(type, bytes, 200, 'text')).rejects.toThrow('binary, or not text in its charset');
    await expect(get(type, bytes, 503)).rejects.toThrow('answered 503 Service Unavailable.');
  });

  it('may be raw deflate', async () => {
    const { url } = await serve({ headers: { 'content-encoding': 'deflate' }, body: deflateRawSync('Zoë') });
    expect(await send({ url })).toEqual({ status: 200, body: 'Zoë' });
  });

  it.each([304, 204])('with status %i has no body, whatever length it names', async (status) => {
    const { url } = await serve({ status, headers: { 'content-length': '120', 'content-encoding': 'gzip' } });
    expect(await send({ url })).toEqual({ status, body: '' });
  });
});

describe('a form', () => {
  const body = { name: 'Zoë & "Co"', tag: ['a', 2, null], none: null, empty: [], blocks: [{ id: 1 }] };

  it.each(['multipart/form-data', 'Application/X-WWW-Form-Urlencoded'])('is sent as %s', async (type) => {
    const { url, requests } = await serve();
    await send({ method: 'POST', url, headers: { 'Content-Type': type }, body });
    const headers = { 'content-type': requests[0].headers['content-type'] };
    expect([...(await new Response(requests[0].body, { headers }).formData())]).toEqual([
      ['name', 'Zoë & "Co"'],
      ['tag', 'a'],
      ['tag', '2'],
      ['blocks', '[{"id":1}]'],
    ]);
  });

  it.each([
    ['a=1', 'needs a boundary'],
    [[1], 'must be an object'],
  ])('is not made of %j', async (body, cause) => {
    const { url, requests } = await serve();
    const headers = { 'content-type': 'multipart/form-data' };
    await expect(send({ method: 'POST', url, headers, body })).rejects.toThrow(cause);
    expect(requests).toEqual([]);
  });
});

it.each([
  [{}, true],
  [{ method: 'POST', safeToRepeat: true }, true],
  [{ method: 'POST' }, false],
  [{ safeToRepeat: false }, false],
])('when the server closes kept connections, %j is sent again: %s', async (args, isRepeated) => {
  const used = new Set();
  const { url, close } = await listen(async ({ socket }, response) => {
    if (used.has(socket)) return void socket.destroy();
    used.add(socket);
    response.end('fresh');
  });
  onTestFinished(close);
  await Promise.all([send({ url }), send({ url })]);
  // A connection is free again a turn of the event loop after its reply.
  await new Promise(setImmediate);
  if (isRepeated) expect(await send({ url, ...args })).toEqual({ status: 200, body: 'fresh' });
  else await expect(send({ url, ...args })).rejects.toThrow('other side closed');
  expect(used.size).toBe(isRepeated ? 3 : 2);
});
