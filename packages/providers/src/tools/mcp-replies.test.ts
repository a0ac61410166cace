import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { listen, send } from '../testing/http-server.ts';
import { callMcpTool, listMcpTools } from './mcp.ts';
import { valueOfMcpResult } from './mcp-result.ts';

const network = { allowedHosts: ['127.0.0.1'] };
const ID = '1234567890123456789';
const WELCOME = { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: '', version: '' } };
const answer = (id) => `{"jsonrpc":"2.0","id":${id},"result":{"content":[],"structuredContent":{"id":${ID}}}}`;

const open = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' });
const breakAfter = (response, events) => open(response).write(events, () => response.socket.end());
const call = async (server) =>
  valueOfMcpResult(await callMcpTool(server, network, { name: 'find', arguments: {} }, {}));

/** A server whose streams are written by hand. Its timeout is longer than any test. */
async function serve(onRequest, onGet = (response) => send(response, { status: 405 })) {
  const { url, close } = await listen(async (request, response) => {
    if (request.method === 'GET') return onGet(response, request.headers['last-event-id']);
    const { id, method } = JSON.parse(await text(request));
    if (method === 'server/discover') return send(response, { status: 400 });
    if (method === 'initialize') return send(response, { body: { jsonrpc: '2.0', id, result: WELCOME } });
    return id === undefined ? send(response, { status: 202 }) : onRequest(response, id);
  });
  onTestFinished(close);
  return { name: 'Shop', address: { transport: 'http', url }, secrets: {}, timeoutSeconds: 300 };
}

it('a call outlives a side stream that breaks', async () => {
  const side = new EventTarget();
  const reopened = once(side, 'reopened');
  const server = await serve(
    (response, id) => reopened.then(() => open(response).end(`data: ${answer(id)}\n\n`)),
    (response, last) =>
      last ? side.dispatchEvent(new Event('reopened')) : breakAfter(response, 'retry: 1\nid: s\ndata:\n\n'),
  );
  expect(await call(server)).toEqual({ id: ID });
});

it('a reply that breaks off is resumed, also twice', async () => {
  let resumes = 0;
  const server = await serve(
    (response) => breakAfter(response, `retry: 1\nid: ${ID}\ndata:\n\nid: cut\ndata: {"json`),
    (response, last) => {
      if (last !== ID) return send(response, { status: 405 });
      return resumes++ ? open(response).end(`data: ${answer(1)}\n\n`) : breakAfter(response, ': nothing yet\n\n');
    },
  );
  expect(await call(server)).toEqual({ id: ID });
});

it('an answer counts though its stream then breaks', async () => {
  expect(await call(await serve((response, id) => breakAfter(response, `data: ${answer(id)}\n\n`)))).toEqual({
    id: ID,
  });
});

it.each([
  ['ends', (response) => open(response).end(), 405],
  ['breaks', (response) => breakAfter(response, 'data: {'), 405],
  ['is not resumed', (response) => breakAfter(response, 'retry: 1\nid: a\ndata:\n\n'), 405],
  ['fails to resume', (response) => breakAfter(response, 'retry: 1\nid: a\ndata:\n\n'), 500],
])('a call fails at once when its reply %s', async (_, reply, status) => {
  const server = await serve(reply, (response) => send(response, { status }));
  await expect(call(server)).rejects.toThrow('It may have acted on the call.');
});

it('a long number keeps its digits in a JSON reply, and from a command', async () => {
  const headers = { 'content-type': 'application/json' };
  const server = await serve((response, id) => send(response, { headers, body: answer(id) }));
  expect(await call(server)).toEqual({ id: ID });
  const program = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id } = JSON.parse(line);
    if (id === 0) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: ${JSON.stringify(WELCOME)} }));
    if (id === 1) console.log('a stray " of logging\\n${answer(1)}');
  })`;
  const address = { transport: 'stdio', command: process.execPath, args: ['-e', program] };
  expect(await call({ ...server, address })).toEqual({ id: ID });
});

it('odd tools are listed in a shape that clients take, and hide no others', async () => {
  const plain = { name: 'plain', inputSchema: { type: 'object', properties: { n: { maximum: 2 ** 63 } } } };
  const tools = [
    { name: 'bare', description: null, outputSchema: { type: 'array' } },
    { name: 'loose', inputSchema: { properties: { any: true }, required: null } },
    { name: 'lost', inputSchema: {}, outputSchema: { type: 'object', properties: { a: { $ref: '#/gone' } } } },
    { description: 'No name' },
    null,
    plain,
  ];
  const server = await serve((response, id) => send(response, { body: { jsonrpc: '2.0', id, result: { tools } } }));
  expect((await listMcpTools(server, network)).tools).toEqual([
    { name: 'bare', inputSchema: { type: 'object' } },
    { name: 'loose', inputSchema: { type: 'object', properties: { any: {} } } },
    { name: 'lost', inputSchema: { type: 'object' } },
    plain,
  ]);
});
