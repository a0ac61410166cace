import { afterAll, expect, test } from 'vitest';
import { answerCall } from './answer.ts';
import { secondsAskedBy } from './network/retry-after.ts';
import { never, startHttpServer } from './testing/http-server.ts';
import { startModelServer } from './testing/model-server.ts';
import { httpTool } from './tools/http.ts';
import { whatsAppTool } from './tools/whatsapp.ts';

const SECRET = 'planted-secret';
const service = await startHttpServer(({ path, headers }) => {
  if (path === '/hang') return never();
  if (path === '/busy') return { status: 429, headers: { 'retry-after': '7' } };
  if (path === '/long') return { status: 500, body: 'x'.repeat(200_000) };
  if (path.startsWith('/1/')) return { status: 400, body: { error: { code: 130429, message: 'Too many' } } };
  return { status: 404, body: { code: 'gone', sent: headers.authorization } };
});
const model = await startModelServer(({ last }) => ({ status: Number(last), headers: { 'retry-after': '0' } }));
afterAll(() => Promise.all([service.close(), model.close()]));

const network = { allowedHosts: [service.host] };
const credential = { kind: 'bearer', host: service.host, label: '', secret: SECRET };
const account = { baseUrl: service.url, phoneNumberId: '1', accessToken: 'a token' };
const tools = {
  http: httpTool({ network, findCredential: async (name) => (name === 'shop' ? credential : undefined) }),
  whatsapp: whatsAppTool({ network, findAccount: async () => account }),
};
const providers = { findTool: async (name) => tools[name], modelServer: async () => ({ baseUrl: model.url }) };
const attempt = { number: 1, of: 3 };
const answerTo = async (tool, args) =>
  (await answerCall({ kind: 'tool', id: 'a', tool, args, attempt }, providers)).answer;
const post = (path, rest) => ({ method: 'POST', url: service.url + path, ...rest });

test.each([
  ['a rate limit', true, 'http', post('/busy')],
  ['a timeout that is safe to repeat', true, 'http', post('/hang', { timeout: 0.05, safeToRepeat: true })],
  ["WhatsApp's rate limit", true, 'whatsapp', { to: '+15550100', text: 'Hi' }],
  ['any other timeout', false, 'http', post('/hang', { timeout: 0.05 })],
  ['a 404', false, 'http', post('/')],
  ['bad arguments', false, 'http', { url: 'nowhere' }],
  ['a credential that is not there', false, 'http', post('/', { auth: 'other' })],
  ['a tool that is not set up', false, 'absent', {}],
])('after %s, that another attempt may follow is %s', async (_, mayRetry, tool, args) => {
  const { error, final = false } = await answerTo(tool, args);
  expect([typeof error, !final]).toEqual(['string', mayRetry]);
});

test('a failure has its status, the pause that was asked for, and a body that is small and holds no secret', async () => {
  expect(await answerTo('http', post('/busy'))).toEqual({
    error: expect.any(String),
    status: 429,
    retryAfterSeconds: 7,
  });
  expect((await answerTo('http', post('/', { auth: 'shop' }))).body).toEqual({ code: 'gone', sent: 'Bearer [secret]' });
  expect(await answerTo('http', post('/long'))).toEqual({ error: expect.any(String), status: 500 });
});

test('a model is asked once for each attempt of a step that retries, and three times otherwise', async () => {
  const ask = async (text, more) => {
    const lists = { tools: [], knowledge: [], handOffs: [], signals: [] };
    const call = { kind: 'agent', system: '', messages: [{ role: 'user', text }], ...lists, ...more };
    const { status, final } = (await answerCall(call, providers)).answer;
    return [model.requests.splice(0).length, status, final];
  };
  expect(await ask('503', { attempt })).toEqual([1, 503, undefined]);
  expect(await ask('503')).toEqual([3, 503, undefined]);
  expect(await ask('401', { attempt })).toEqual([1, 401, true]);
});

test('Retry-After holds seconds or a date', () => {
  expect(secondsAskedBy(new Date(Date.now() + 60_000).toUTCString())).toBeCloseTo(60, -1);
  expect(['120', '-1', 'soon', '', 'Wed, 21 Oct 2015 07:28:00 GMT'].map(secondsAskedBy)).toEqual([120, ...Array(4)]);
});
