import { afterAll, expect, test } from 'vitest';
import { answerCall, idempotencyKeyOf } from './answer.ts';
import { listen, never, send } from './testing/http-server.ts';
import { startMcpServer } from './testing/mcp-server.ts';
import { httpTool } from './tools/http.ts';
import { callMcpTool } from './tools/mcp.ts';
import { valueOfMcpResult } from './tools/mcp-result.ts';
import { whatsAppTool } from './tools/whatsapp.ts';

const arrived = [];
const service = await listen(async ({ url }, response) => {
  arrived.push(url);
  if (url.startsWith('/drop')) response.destroy();
  else if (url === '/refuse') send(response, { status: 503 });
  else if (url === '/moved') send(response, { status: 303, headers: { location: '/refuse' } });
  else if (url === '/huge') send(response, { body: 'x'.repeat(2 ** 22) });
  else if (url !== '/hang') send(response, { body: {} });
});
const closed = await listen(never);
await closed.close();
const mcp = await startMcpServer({ hang: { run: never }, decline: { run: () => Promise.reject(new Error('No')) } });
afterAll(() => Promise.all([service.close(), mcp.close()]));

const network = { allowedHosts: ['127.0.0.1'] };
const account = { baseUrl: `${service.url}/drop`, phoneNumberId: '1', accessToken: 'a token' };
const tools = {
  http: httpTool({ network, findCredential: async () => undefined }),
  whatsapp: whatsAppTool({ network, findAccount: async () => account }),
  mcp: {
    isSafeToRepeat: () => false,
    async call({ url, name }, context) {
      const server = { name: 'Shop', address: { transport: 'http', url }, secrets: {}, timeoutSeconds: 2 };
      return valueOfMcpResult(await callMcpTool(server, network, { name, arguments: {} }, context));
    },
  },
};
const answerTo = async (tool, args, repeats) =>
  (await answerCall({ kind: 'tool', id: 'b', tool, args, repeats }, { findTool: async (name) => tools[name] })).answer;
const post = (path, rest) => ({ method: 'POST', url: service.url + path, ...rest });

test.concurrent.each([
  ['a dropped connection', true, 'http', post('/drop')],
  ['a timeout', true, 'http', post('/hang', { timeout: 0.2 })],
  ['a reply that is too large', true, 'http', post('/huge')],
  ['an error after a redirect to a GET', true, 'http', post('/moved')],
  ['a dropped WhatsApp message', true, 'whatsapp', { to: '+15550100', text: 'Hi' }],
  ['a silent MCP tool', true, 'mcp', { url: mcp.url, name: 'hang' }],
  ['an error status', false, 'http', post('/refuse')],
  ['a server that is down', false, 'http', { method: 'POST', url: closed.url }],
  ['bad arguments', false, 'http', { method: 'POST', url: 'nowhere' }],
  ["an MCP tool's own error", false, 'mcp', { url: mcp.url, name: 'decline' }],
  ['an MCP server that is down', false, 'mcp', { url: closed.url, name: 'hang' }],
])('after %s, that the outcome is unknown is %s', async (_, isUnknown, tool, args) => {
  const { error, outcomeUnknown = false } = await answerTo(tool, args);
  expect([typeof error, outcomeUnknown]).toEqual(['string', isUnknown]);
});

test('a call of unknown outcome goes out again only if it is safe to repeat', async () => {
  const repeats = { call: 'a', outcomeUnknown: true };
  expect((await answerTo('http', post('/once'), repeats)).error).toContain('It was not sent again');
  await answerTo('http', post('/safe', { safeToRepeat: true }), repeats);
  await answerTo('http', post('/known'), { call: 'a', outcomeUnknown: false });
  expect(arrived.filter((path) => ['/once', '/safe', '/known'].includes(path))).toEqual(['/safe', '/known']);
  expect(idempotencyKeyOf('run', { kind: 'tool', id: 'b', repeats })).toBe('run-a');
});
