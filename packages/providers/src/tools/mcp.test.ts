import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { never, startHttpServer } from '../testing/http-server.ts';
import { startMcpServer } from '../testing/mcp-server.ts';
import { callMcpTool, listMcpTools, valueOfMcpResult } from './mcp.ts';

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
  const script = { initialize: () => ({ result: initialized }), ...methods };
  const messages = [];
  const { url, close } = await startHttpServer(async ({ method, body }) => {
    if (method !== 'POST') return { status: 405 };
    const message = JSON.parse(body);
    messages.push(message);
    const answer = await script[message.method]?.();
    if (!answer) return { status: 202 };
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
  await vi.waitUntil(() => slow.messages.length > 3, 10_000);
  const [, , made, ...after] = slow.messages;
  expect(after).toMatchObject([{ method: 'notifications/cancelled', params: { requestId: made.id } }]);
});

it('times out when the server goes silent at the end of the handshake', async () => {
  const silent = await scripted({ 'notifications/initialized': never });
  await expect(listMcpTools({ ...silent, timeoutSeconds: 0.2 }, network)).rejects.toThrow('did not answer within');
});

it.each([-32020, -32022])('says so when a server takes only later revisions (%i)', async (code) => {
  const later = await scripted({ initialize: () => ({ error: { code, message: 'Refused' } }) });
  await expect(listMcpTools(later, network)).rejects.toThrow('needs a later revision of MCP than 2025-11-25');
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

it('runs a command with its own variables, and none of ours', async () => {
  vi.stubEnv('DATABASE_URL', 'ours');
  const program = `
    import { McpServer } from '${import.meta.resolve('@modelcontextprotocol/sdk/server/mcp.js')}';
    import { StdioServerTransport } from '${import.meta.resolve('@modelcontextprotocol/sdk/server/stdio.js')}';
    const server = new McpServer({ name: 'local', version: '1' });
    const text = JSON.stringify(['DATABASE_URL', 'TOKEN'].filter((name) => process.env[name]));
    server.registerTool('variables', {}, () => ({ content: [{ type: 'text', text }] }));
    await server.connect(new StdioServerTransport());`;
  const address = { transport: 'stdio', command: process.execPath, args: ['--input-type=module', '-e', program] };
  expect(await call('variables', {}, { address, secrets: { TOKEN: token } })).toEqual(['TOKEN']);
});
