import { expect, it, onTestFinished } from 'vitest';
import { startHttpServer } from '../testing/http-server.ts';
import { httpTool } from './http.ts';

async function serve(respond) {
  const server = await startHttpServer((request) =>
    respond(Object.fromEntries(new URL(request.path, server.url).searchParams), request),
  );
  onTestFinished(server.close);
  return server;
}

const credential = { kind: 'header', label: 'X-Key', secret: 'planted-secret', host: '127.0.0.1' };
const tool = httpTool({ network: { allowedHosts: ['127.0.0.1'] }, findCredential: async () => credential });
const send = (args, context = {}) => tool.call(args, context);
const PAGES = [[1, 2], [3, 4], [5]];
const linked = ({ p = 0 }) => ({
  body: PAGES[p],
  headers: p < 2 ? { link: `</?p=0>; rel="first", </?p=${Number(p) + 1}&x=a,b>; title="a, b"; rel="next last"` } : {},
});

it('follows Link to the end, and says when it stops at its limit', async () => {
  const { url } = await serve(linked);
  const upTo = (limit) => send({ url, paging: { by: 'link', limit } });
  expect(await upTo(undefined)).toEqual({ status: 200, body: [1, 2, 3, 4, 5], pages: 3, more: false });
  expect(await upTo(2)).toEqual({ status: 200, body: [1, 2, 3, 4], pages: 2, more: true });
  expect(await upTo(3)).toMatchObject({ more: false });
});

it('follows a field whose name has a dot, and keeps the shape of a page', async () => {
  const { url } = await serve(({ p = 0 }) => ({
    body: { value: PAGES[p], count: 5, ...(p < 2 && { '@odata.nextLink': `?p=${Number(p) + 1}` }) },
  }));
  const { body } = await send({ url, paging: { by: 'next', next: '@odata.nextLink', items: 'value' } });
  expect(body).toEqual({ value: [1, 2, 3, 4, 5], count: 5 });
});

it("takes the last item's id as a cursor, until a field says that there is no more", async () => {
  const server = await serve(({ starting_after: after = 0 }) => ({
    body: { data: PAGES[after / 2].map((id) => ({ id })), has_more: after < 4 },
  }));
  const paging = { by: 'cursor', items: 'data', next: 'data[-1].id', param: 'starting_after', hasMore: 'has_more' };
  expect((await send({ url: `${server.url}/?sig=a%2fb`, paging })).body.data).toHaveLength(5);
  expect(server.requests.map(({ path }) => path.slice(11))).toEqual(['', '&starting_after=2', '&starting_after=4']);
  await expect(send({ url: server.url, paging: { ...paging, next: 'cursor' } })).rejects.toThrow('that there is more');
});

it('puts a cursor into a body, with a key for each page', async () => {
  const server = await serve((_, { body }) => {
    const at = JSON.parse(body).variables.after ?? 0;
    return { body: { data: { nodes: PAGES[at] }, end: at < 2 ? at + 1 : null } };
  });
  const paging = { by: 'cursor', items: 'data.nodes', next: 'end', param: 'body.variables.after' };
  const args = { method: 'POST', url: server.url, body: { variables: { n: 2 } }, paging };
  expect((await send(args, { idempotencyKey: 'k' })).body).toEqual({ data: { nodes: [1, 2, 3, 4, 5] }, end: null });
  expect(server.requests.map(({ headers }) => headers['idempotency-key'])).toEqual(['k', 'k-page-2', 'k-page-3']);
  expect(server.requests[2].body).toBe('{"variables":{"n":2,"after":2}}');
});

it.each([
  ['an empty page', { body: [] }],
  ['a 404', { status: 404 }],
  ['the last page again', { body: [5] }],
])('counts pages until %s', async (_, end) => {
  const { url } = await serve(({ page }) => (PAGES[page] ? { body: PAGES[page] } : end));
  const result = await send({ url, query: { page: 0 }, paging: { by: 'page' } });
  expect(result).toMatchObject({ body: [1, 2, 3, 4, 5], more: false });
});

it('counts an offset by the items that came', async () => {
  const { url } = await serve(({ skip = 0 }) => ({ body: PAGES.flat().slice(Number(skip)).slice(0, 2) }));
  expect((await send({ url, paging: { by: 'offset', param: 'skip' } })).body).toEqual([1, 2, 3, 4, 5]);
});

const endless =
  (item) =>
  ({ p = 0 }) => ({ body: [item], headers: { link: `</?p=${Number(p) + 1}>; rel=next` } });

it.each([
  ['a loop', () => ({ body: [1], headers: { link: '</?again>; rel=next' } }), { by: 'link' }, 'fetched before'],
  ['an ignored number', () => ({ body: [1] }), { by: 'offset' }, 'Page 2 is the same as page 1'],
  ['no first number', () => ({ body: [1] }), { by: 'page' }, 'Set page in the query'],
  ['a wrong list', () => ({ body: { rows: [1] } }), { by: 'link', items: 'data' }, 'Set paging.items to rows'],
  ['no end', endless(1), { by: 'link' }, 'past 100 pages'],
  ['too much', endless('x'.repeat(2 ** 20)), { by: 'link' }, 'limit of 5 MB, which 4 pages fit in'],
  ['a failed page', (query) => (query.p ? { status: 500 } : linked(query)), { by: 'link' }, /^On page 2: .* 500/],
  ['a misspelt setting', linked, { by: 'link', limits: 1 }, 'limits'],
])('gives no part of a list for %s', async (_, respond, paging, cause) => {
  await expect(send({ url: (await serve(respond)).url, paging })).rejects.toThrow(cause);
});

it('waits out a rate limit between pages, and goes on where it was', async () => {
  const busy = { status: 429, headers: { 'retry-after': '0' } };
  const server = await serve((query) => (server.requests.length === 2 ? busy : linked(query)));
  expect((await send({ url: server.url, paging: { by: 'link' } })).body).toEqual([1, 2, 3, 4, 5]);
  expect(server.requests).toHaveLength(4);
  const stuck = await serve((query) => (query.p ? busy : linked(query)));
  await expect(send({ url: stuck.url, paging: { by: 'link' } })).rejects.toMatchObject({ reply: { status: 429 } });
});

it("gives a next page on another server neither the credential nor the step's headers", async () => {
  const other = await serve(() => ({ body: [2] }));
  const own = await serve(() => ({ body: [1], headers: { link: `<${other.url}>; rel=next` } }));
  const headers = { 'X-Tenant': 'a', Accept: 'application/json' };
  expect((await send({ url: own.url, auth: 'shop', headers, paging: { by: 'link' } })).body).toEqual([1, 2]);
  expect(own.requests[0].headers).toMatchObject({ 'x-key': 'planted-secret', 'x-tenant': 'a' });
  expect(Object.keys(other.requests[0].headers).filter((name) => name.startsWith('x-'))).toEqual([]);
});

it('adds a query, escaped, to the one in the URL', async () => {
  const server = await serve(() => ({}));
  await send({ url: `${server.url}/?a=%2f`, query: { q: 'é &b=c+', tag: ['x', 2], none: null, blank: '' } });
  expect(server.requests[0].path).toBe('/?a=%2f&q=%C3%A9%20%26b%3Dc%2B&tag=x&tag=2&blank=');
});

it("gives a reply's headers without cookies and secrets", async () => {
  const given = {
    ETag: '"1"',
    'Set-Cookie': 'a=b',
    'X-Auth-Token': 'new',
    'X-Next-Page-Token': '7',
    Echo: 'planted-secret',
  };
  const { url } = await serve(() => ({ headers: given }));
  const { headers } = await send({ url, auth: 'shop', replyHeaders: true });
  expect(headers).toMatchObject({
    etag: '"1"',
    'x-auth-token': '[secret]',
    'x-next-page-token': '7',
    echo: '[secret]',
  });
  expect(headers).not.toHaveProperty('set-cookie');
});
