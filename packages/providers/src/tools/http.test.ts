import { EventEmitter, once } from 'node:events';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { afterEach, describe, expect, it } from 'vitest';
import { never, startHttpServer } from '../testing/http-server.ts';
import { httpTool } from './http.ts';

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

async function serve(respond) {
  const server = await startHttpServer(respond);
  servers.push(server);
  return { ...server, port: new URL(server.url).port };
}

// Every name leads to this test's own servers, so even a broken guard reaches nothing else.
const resolve = async () => [{ address: '127.0.0.1', family: 4 }];
const toolWith = (allowedHosts, credential) =>
  httpTool({
    network: { allowedHosts, resolve },
    findCredential: async (name) => (name === 'crm' ? credential : undefined),
  });
const send = (args, context = {}) => toolWith(['127.0.0.1']).call(args, context);

it('sends JSON with an idempotency key, and parses the reply', async () => {
  const server = await serve(() => ({ status: 201, body: { id: 7 } }));
  const args = { method: 'post', url: `${server.url}/orders`, headers: { 'x-count': 2 }, body: { note: '"é"' } };
  expect(await send(args, { idempotencyKey: 'run:1' })).toEqual({ status: 201, body: { id: 7 } });
  expect(server.requests).toMatchObject([
    {
      method: 'POST',
      body: '{"note":"\\"é\\""}',
      headers: { 'content-type': 'application/json', 'idempotency-key': 'run:1', 'x-count': '2' },
    },
  ]);
});

it('sends a form where the content type asks for one, and takes an empty reply', async () => {
  const server = await serve(() => ({ status: 204 }));
  const headers = { 'Content-Type': 'application/x-www-form-urlencoded' };
  expect(await send({ method: 'PUT', url: server.url, headers, body: { a: 'x&y', b: 1 } })).toEqual({
    status: 204,
    body: '',
  });
  expect(server.requests[0].body).toBe('a=x%26y&b=1');
});

it.each([
  [{ status: 404, body: { reason: 'No such order' } }, /answered 404 Not Found: .*No such order/],
  [{ body: 'x'.repeat(2 ** 21 + 1) }, /limit of 2 MB/],
  [{ body: gzipSync('x'.repeat(2 ** 22)), headers: { 'content-encoding': 'gzip' } }, /limit of 2 MB/],
  [{ body: '['.repeat(9999) + ']'.repeat(9999), headers: { 'content-type': 'application/json' } }, /nested deeper/],
  [{ status: 302, headers: { location: '/' } }, /more often than the limit of 20/],
  [{ body: 'plain', headers: { 'content-encoding': 'gzip' } }, /failed: incorrect header check/],
])('fails with its cause (%#)', async (answer, cause) => {
  await expect(send({ url: (await serve(() => answer)).url })).rejects.toThrow(cause);
});

it.each([
  ['gzip', gzipSync],
  ['x-gzip', gzipSync],
  ['deflate', deflateSync],
  ['br', brotliCompressSync],
])('reads a reply packed with %s', async (encoding, pack) => {
  const headers = { 'content-type': 'application/json', 'content-encoding': encoding };
  const server = await serve(() => ({ headers, body: pack('\ufeff{"name":"Zoë"}') }));
  expect(await send({ url: server.url })).toEqual({ status: 200, body: { name: 'Zoë' } });
  expect(await send({ url: server.url, method: 'HEAD' })).toEqual({ status: 200, body: '' });
});

it.each([
  [301, 'POST', 'GET'],
  [302, 'POST', 'GET'],
  [302, 'PUT', 'PUT'],
  [303, 'PUT', 'GET'],
  [307, 'POST', 'POST'],
  [308, 'POST', 'POST'],
])('follows a %i after a %s with a %s, also to the same address', async (status, first, second) => {
  const location = Buffer.from('/café').toString('latin1');
  const server = await serve(() => (server.requests.length === 1 ? { status, headers: { location } } : {}));
  expect(await send({ method: first, url: `${server.url}/café`, body: [1] })).toMatchObject({ status: 200 });
  const { method, path, body, headers } = server.requests[1];
  const content = second === 'GET' ? ['', undefined] : ['[1]', 'application/json'];
  expect([method, path, body, headers['content-type']]).toEqual([second, '/caf%C3%A9', ...content]);
});

it("keeps a step's own sign-in headers from another host", async () => {
  const other = await serve();
  const own = await serve(() => ({ status: 307, headers: { location: other.url } }));
  await send({ url: own.url, headers: { Authorization: 'a', Cookie: 'b', Host: 'shop.test', 'X-Trace': 'c' } });
  const { authorization, cookie, host, 'x-trace': trace } = other.requests[0].headers;
  expect([authorization, cookie, host, trace]).toEqual([undefined, undefined, other.host, 'c']);
});

it("takes headers copied from a browser, and sets the connection's own itself", async () => {
  const server = await serve();
  const headers = { 'Content-Length': 1, 'Accept-Encoding': 'zstd', 'Keep-Alive': 'timeout=5', Expect: '100-continue' };
  await send({ method: 'POST', url: server.url, headers, body: 'Zoë' });
  expect(server.requests).toMatchObject([{ body: 'Zoë', headers: { 'accept-encoding': 'gzip, br' } }]);
});

it('stops following redirects that never end', async () => {
  const server = await serve(({ path }) => ({ status: 302, headers: { location: `${path}x` } }));
  await expect(send({ url: server.url })).rejects.toThrow('more often than the limit of 20');
  expect(server.requests).toHaveLength(21);
});

it('sends nothing once it has given up on a slow name', async () => {
  const server = await serve();
  const dns = new EventEmitter();
  const late = once(dns, 'answers').then(resolve);
  const tool = httpTool({ network: { allowedHosts: ['shop.test'], resolve: () => late } });
  const url = `http://shop.test:${server.port}`;
  await expect(tool.call({ url: `${url}/first`, timeout: 0.02 }, {})).rejects.toThrow('did not answer');
  dns.emit('answers');
  await tool.call({ url: `${url}/second` }, {});
  expect(server.requests.map(({ path }) => path)).toEqual(['/second']);
});

it('gives up at its timeout', async () => {
  await expect(send({ url: (await serve(never)).url, timeout: 0.05 })).rejects.toThrow('did not answer within 0.05 s');
});

it.each([
  [() => ({ url: 'data:,hello' }), 'not an http'],
  [(url) => ({ url: url.replace('//', '//me:pw@') }), 'user name or password'],
  [(url) => ({ url, headers: { a: 'x\r\nb: y' } }), 'The header "a"'],
  [(url) => ({ url, body: 'text' }), "can't have a body"],
  [(url) => ({ url, auth: 'other' }), 'no credential "other"'],
  [(url) => ({ url, timeout: 301 }), 'timeout'],
])('sends nothing for bad arguments (%#)', async (argsFor, cause) => {
  const server = await serve();
  await expect(send(argsFor(server.url))).rejects.toThrow(cause);
  expect(server.requests).toEqual([]);
});

it('is safe to repeat when it only reads, or is marked so', () => {
  const calls = [{}, { method: 'POST' }, { method: 'POST', safeToRepeat: true }, { safeToRepeat: false }];
  expect(calls.map(toolWith([]).isSafeToRepeat)).toEqual([true, false, true, false]);
});

describe('the address guard', () => {
  it.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'shop.test'])('refuses %s', async (host) => {
    const server = await serve();
    const refusal = { message: expect.stringContaining('private address'), link: '/tools' };
    await expect(toolWith([]).call({ url: `http://${host}:${server.port}` }, {})).rejects.toMatchObject(refusal);
    expect(server.requests).toEqual([]);
  });

  it('refuses a host that is no longer allowed, though a connection to it is open', async () => {
    const server = await serve();
    await toolWith([server.host]).call({ url: server.url }, {});
    await expect(toolWith([]).call({ url: server.url }, {})).rejects.toThrow('private address');
    expect(server.requests).toHaveLength(1);
  });

  it('connects to an allowed name by the address that it looked up, and checks each redirect', async () => {
    const inner = await serve();
    const outer = await serve(() => ({ status: 307, headers: { location: inner.url } }));
    const args = { url: `http://shop.test:${outer.port}` };
    await expect(toolWith(['shop.test']).call(args, {})).rejects.toThrow(`${inner.host} has a private address`);
    expect([outer.requests.length, inner.requests.length]).toEqual([1, 0]);
    expect(await toolWith(['shop.test', inner.host]).call(args, {})).toMatchObject({ status: 200 });
  });
});

describe('a credential', () => {
  const secret = 'pl/anted"secret';

  it.each([
    ['bearer', 'authorization', `Bearer ${secret}`, 'Bearer [secret]'],
    ['basic', 'authorization', `Basic ${btoa(`x-key:${secret}`)}`, 'Basic [secret]'],
    ['header', 'x-key', secret, '[secret]'],
  ])('of kind %s is sent, and hidden when echoed', async (kind, header, sent, shown) => {
    const server = await serve(({ path, headers }) => ({
      status: Number(path.slice(1)),
      body: { echo: headers[header] },
    }));
    const tool = toolWith([server.host], { kind, host: server.host, label: 'x-key', secret });
    expect((await tool.call({ url: `${server.url}/200`, auth: 'crm' }, {})).body).toEqual({ echo: shown });
    await expect(tool.call({ url: `${server.url}/401`, auth: 'crm' }, {})).rejects.toThrow(`{"echo":"${shown}"}`);
    expect(server.requests[0].headers[header]).toBe(sent);
  });

  it('follows a redirect on its own host', async () => {
    const server = await serve(({ path }) => (path === '/' ? { status: 301, headers: { location: '/v2' } } : {}));
    const tool = toolWith([server.host], { kind: 'header', host: server.host, label: 'X-Key', secret });
    await tool.call({ url: server.url, auth: 'crm' }, {});
    expect(server.requests.map(({ headers }) => headers['x-key'])).toEqual([secret, secret]);
  });

  describe('in the query', () => {
    const key = 'k3y+with/signs=';
    const pair = 'api_key=k3y%2Bwith%2Fsigns%3D';
    const toolFor = ({ host }) => toolWith(['127.0.0.1'], { kind: 'query', host, label: 'api_key', secret: key });

    it('is sent once with each page, and is hidden where the server repeats it', async () => {
      const server = await serve(({ path }) => ({
        body: { self: path, items: [path.length], next: path.startsWith('/b') ? null : `/b?${pair}&after=1` },
      }));
      const args = { url: `${server.url}/a?q=a+b&api_key=`, auth: 'crm' };
      const paging = { by: 'next', next: 'next', items: 'items' };
      const result = await toolFor(server).call({ ...args, paging }, {});
      expect(server.requests.map(({ path }) => path)).toEqual([`/a?q=a+b&${pair}`, `/b?after=1&${pair}`]);
      expect(result).toMatchObject({ pages: 2, body: { self: '/b?after=1&api_key=[secret]' } });
    });

    it('is taken out of a redirect to another host', async () => {
      const other = await serve();
      const own = await serve(({ path }) => ({ status: 302, headers: { location: other.url + path } }));
      await toolFor(own).call({ url: `${own.url}/a?q=1`, auth: 'crm' }, {});
      expect(other.requests.map(({ path }) => path)).toEqual(['/a?q=1']);
    });

    it('is in no error and no file', async () => {
      const server = await serve(({ path }) => ({ status: path.startsWith('/bad') ? 400 : 200, body: path }));
      const call = (args) => toolFor(server).call({ auth: 'crm', ...args }, {});
      await expect(call({ url: `${server.url}/bad` })).rejects.toThrow('/bad?api_key=[secret]');
      await expect(call({ url: server.url, replyAs: 'file' })).rejects.toThrow("holds the credential's secret");
    });
  });

  it('goes to no other host, by URL or by redirect', async () => {
    const other = await serve();
    const own = await serve(() => ({ status: 302, headers: { location: other.url } }));
    const tool = toolWith(['127.0.0.1'], { kind: 'header', host: own.host, label: 'x-key', secret });
    await expect(tool.call({ url: other.url, auth: 'crm' }, {})).rejects.toThrow('is not sent to');
    await tool.call({ url: own.url, auth: 'crm' }, {});
    expect(other.requests.map(({ headers }) => headers['x-key'])).toEqual([undefined]);
  });
});
