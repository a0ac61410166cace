import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { MemoryFiles } from '../files/memory-files.ts';
import { never, startHttpServer } from '../testing/http-server.ts';
import { startMcpServer } from '../testing/mcp-server.ts';
import { callMcpTool, listMcpTools } from './mcp.ts';
import { checkSizeOf, valueOfMcpResult } from './mcp-result.ts';

const token = 'planted-mcp-token';
const tools = {
  echo: { run: (args) => args },
  whoami: { run: () => `You are ${token}` },
  decline: { run: () => Promise.reject(new Error('The card was declined')) },
  huge: { run: () => 'x'.repeat(2 ** 21) },
  hang: { run: never },
};
const local = await startMcpServer(tools, { token });
afterAll(() => local.close());

const network = { allowedHosts: ['127.0.0.1'] };
const server = {
  name: 'Payments',
  address: { transport: 'http', url: local.url },
  secrets: { Authorization: `Bearer ${token}` },
};
const call = async (name, args = {}, more = {}) =>
  valueOfMcpResult(
    await callMcpTool({ ...server, ...more }, network, { name, arguments: args }, { idempotencyKey: 'run:1' }),
  );

it('reads every page of the tool list', async () => {
  expect((await listMcpTools(server, network)).tools.map(({ name }) => name)).toEqual(Object.keys(tools));
});

/** A server that answers each method as told, for what the SDK's own server never does. */
async function scripted(methods) {
  const initialized = {
    protocolVersion: '2025-11-25',
    capabilities: { tools: {} },
    serverInfo: { name: '', version: '' },
  };
  const unknown = () => ({ error: { code: -32601, message: 'Method not found' } });
  const script = { 'server/discover': unknown, initialize: () => ({ result: initialized }), ...methods };
  const messages = [];
  const { url, close } = await startHttpServer(async ({ method, body }) => {
    if (method !== 'POST') return { status: 405 };
    const message = JSON.parse(body);
    messages.push(message);
    const answer = await script[message.method]?.();
    if (!answer) return { status: 202 };
    if (answer.status) return answer;
    return { status: answer.error ? 400 : 200, body: { jsonrpc: '2.0', id: message.id, ...answer } };
  });
  onTestFinished(close);
  return { ...server, address: { transport: 'http', url }, messages };
}

it.each([
  ['the same cursor', { a: 'next', b: 'next', c: undefined }],
  ['an empty cursor that never ends', { a: '', b: '', c: '' }],
  ['a null cursor at the end', { a: '1', b: '2', c: null }],
])('reads a whole list whose pages have %s', async (_, cursors) => {
  const pages = Object.entries(cursors).map(([name, nextCursor]) => ({
    result: { tools: [{ name, inputSchema: { type: 'object' } }], nextCursor },
  }));
  const paged = await scripted({ 'tools/list': () => (pages.length > 1 ? pages.shift() : pages[0]) });
  expect((await listMcpTools(paged, network)).tools.map(({ name }) => name)).toEqual(['a', 'b', 'c']);
});

it('tells the server of a call that is given up, and cancels nothing else', async () => {
  const run = new AbortController();
  const slow = await scripted({
    'tools/call': () => {
      run.abort();
      return never();
    },
  });
  await expect(callMcpTool(slow, network, { name: 'hang', arguments: {} }, { signal: run.signal })).rejects.toThrow();
  await vi.waitUntil(() => slow.messages.length > 4, 10_000);
  const [, , , made, ...after] = slow.messages;
  expect(after).toMatchObject([{ method: 'notifications/cancelled', params: { requestId: made.id } }]);
});

it('times out when the server goes silent at the end of the handshake', async () => {
  const silent = await scripted({ 'notifications/initialized': never });
  await expect(listMcpTools({ ...silent, timeoutSeconds: 0.2 }, network)).rejects.toThrow('did not answer within');
});

it('names the revisions of a server that takes none of ours', async () => {
  const error = { code: -32022, message: 'Refused', data: { supported: ['2031-01-01'], requested: '2026-07-28' } };
  const later = await scripted({ 'server/discover': () => ({ error }) });
  await expect(listMcpTools(later, network)).rejects.toThrow("doesn't speak: 2031-01-01");
});

it.each([{ status: 500 }, { status: 404 }, { status: 200, body: 'Hello' }])(
  'begins with initialize where the question of revisions gets %j',
  async (answer) => {
    const older = await scripted({ 'server/discover': () => answer, 'tools/list': () => ({ result: { tools: [] } }) });
    expect((await listMcpTools(older, network)).tools).toEqual([]);
  },
);

it('an odd tool hides no others in revision 2026-07-28 either', async () => {
  const result = (fields) => () => ({ result: { resultType: 'complete', ttlMs: 0, cacheScope: 'private', ...fields } });
  const list = { name: 'list', inputSchema: { type: 'object' }, outputSchema: { type: 'array' } };
  const modern = await scripted({
    'server/discover': result({ supportedVersions: ['2026-07-28'], capabilities: { tools: {} } }),
    'tools/list': result({ tools: [{ name: 'bare', description: null }, list] }),
  });
  expect((await listMcpTools(modern, network)).tools).toEqual([
    { name: 'bare', inputSchema: { type: 'object' } },
    list,
  ]);
  expect(modern.messages.map(({ method }) => method)).toEqual(['server/discover', 'tools/list']);
});

it.each([
  ['legacy', '2025-11-25', undefined],
  ['modern', '2026-07-28', 'eu'],
  [undefined, '2026-07-28', 'eu'],
])('calls a server of the era %s in revision %s, and gives a call up', async (era, revision, mirrored) => {
  const only = await startMcpServer(tools, { era });
  onTestFinished(only.close);
  const target = { ...server, address: { transport: 'http', url: only.url } };
  const inputSchema = { properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } };
  const result = await callMcpTool(target, network, { name: 'echo', arguments: { region: 'eu' } }, { inputSchema });
  expect(result).toEqual({ content: [{ type: 'text', text: '{"region":"eu"}' }] });
  expect(only.calls[0].headers['mcp-protocol-version']).toBe(revision);
  expect(only.calls[0].headers['mcp-param-region']).toBe(mirrored);

  const run = new AbortController();
  const given = callMcpTool(target, network, { name: 'hang', arguments: {} }, { signal: run.signal });
  await vi.waitUntil(() => only.calls[1], 10_000);
  run.abort();
  await expect(given).rejects.toThrow();
  await vi.waitUntil(() => only.calls[1].signal.aborted, 10_000);
});

it('renews a refused token, and hides both', async () => {
  const source = vi.fn(async (refused) => (refused ? token : 'stale-token'));
  expect(await call('whoami', {}, { secrets: {}, token: source })).toBe('You are [secret]');
  expect(source.mock.calls).toEqual([[undefined], ['stale-token']]);
});

it('passes the arguments and the idempotency key, and hides an echoed secret', async () => {
  expect(await call('echo', { amount: 10 })).toEqual({ amount: 10 });
  expect(local.calls.at(-1)).toMatchObject({ args: { amount: 10 }, idempotencyKey: 'run:1' });
  expect(await call('whoami')).toBe('You are [secret]');
});

it.each([
  ['decline', {}, 'The card was declined'],
  ['gone', {}, 'Unknown tool: gone'],
  ['huge', {}, 'limit of 2 MB'],
  ['hang', { timeoutSeconds: 0.2 }, 'did not answer within 0.2 s'],
  ['echo', { secrets: {} }, 'refused the sign-in (401)'],
])('says why %s failed', async (name, more, cause) => {
  await expect(call(name, {}, more)).rejects.toThrow(cause);
});

it('names the scope that a token lacks', async () => {
  const challenge = 'Bearer error="insufficient_scope", scope="refunds"';
  const strict = await scripted({ 'tools/call': () => ({ status: 403, headers: { 'www-authenticate': challenge } }) });
  await expect(call('refund', {}, { ...strict, token: async () => token })).rejects.toThrow('the scope "refunds"');
});

it('is behind the address guard', async () => {
  await expect(listMcpTools(server, { allowedHosts: [] })).rejects.toThrow('private address');
});

it("doesn't wait for its timeout when the server dies in mid-call", async () => {
  const dying = await startMcpServer(tools);
  const calling = call('hang', {}, { address: { transport: 'http', url: dying.url }, timeoutSeconds: 300 });
  const failing = expect(calling).rejects.toThrow('The call to Payments failed');
  await vi.waitUntil(() => dying.calls.length > 0, 10_000);
  await dying.close();
  await failing;
});

it.each(['serve', 'reject'])(
  'runs a command with its own variables, and none of ours (%s earlier revisions)',
  async (legacy) => {
    vi.stubEnv('DATABASE_URL', 'ours');
    const program = `
    import { McpServer } from '${import.meta.resolve('@modelcontextprotocol/server')}';
    import { serveStdio } from '${import.meta.resolve('@modelcontextprotocol/server/stdio')}';
    const text = JSON.stringify(['DATABASE_URL', 'TOKEN'].filter((name) => process.env[name]));
    serveStdio(() => {
      const server = new McpServer({ name: 'local', version: '1' });
      server.registerTool('variables', {}, () => ({ content: [{ type: 'text', text }] }));
      return server;
    }, { legacy: '${legacy}' });`;
    const address = { transport: 'stdio', command: process.execPath, args: ['--input-type=module', '-e', program] };
    expect(await call('variables', {}, { address, secrets: { TOKEN: token } })).toEqual(['TOKEN']);
  },
);

const image = { type: 'image', mimeType: 'image/png', data: btoa('drawn') };
const text = (text) => ({ type: 'text', text });

it('stores the files of a result, though they are larger than any other reply may be', async () => {
  const bytes = Buffer.alloc(3 * 2 ** 20, 'x');
  const resource = { uri: 'file:///out/Q1%20report.pdf', mimeType: 'application/pdf', blob: bytes.toString('base64') };
  const content = [
    text('Done'),
    image,
    { type: 'resource', resource },
    { type: 'resource', resource: { uri: 'a:b', text: 'Read me' } },
  ];
  const drawing = await scripted({ 'tools/call': () => ({ result: { content } }) });
  const store = new MemoryFiles();
  const value = await valueOfMcpResult(await callMcpTool(drawing, network, { name: 'draw', arguments: {} }, {}), store);
  expect(value).toMatchObject({
    text: 'Done\nRead me',
    files: [
      { name: 'image-1.png', type: 'image/png', size: 5 },
      { name: 'Q1 report.pdf', type: 'application/pdf' },
    ],
  });
  expect(bytes.equals(await store.read(value.files[1]))).toBe(true);
});

it('holds the files of a result to one limit together', () => {
  const half = { ...image, data: Buffer.alloc(12.5 * 2 ** 20).toString('base64') };
  expect(() => checkSizeOf({ content: [half, half] })).not.toThrow();
  expect(() => checkSizeOf({ content: [half, half, image] })).toThrow('limit of 25 MB together');
});

it.each([
  [{ content: [image], structuredContent: { id: 1 } }, { id: 1 }],
  [{ content: [image], structuredContent: { files: 2 } }, { value: { files: 2 } }],
  [{ content: [text('[1]'), image] }, { value: [1] }],
])('lists files beside the value of %j, and outside a run only describes them', async (result, rest) => {
  expect(await valueOfMcpResult(result)).toEqual({
    ...rest,
    files: [{ name: 'image-1.png', type: 'image/png', size: 5 }],
  });
});
