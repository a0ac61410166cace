import { afterAll, expect, it, vi } from 'vitest';
import { never } from '../testing/http-server.ts';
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
  expect((await listMcpTools(server, network)).map(({ name }) => name)).toEqual(Object.keys(tools));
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
