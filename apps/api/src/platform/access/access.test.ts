import { subscribe } from 'node:diagnostics_channel';
import { ACCESS_REVOKED } from '@signalbox/contracts/close-codes';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, test } from 'vitest';
import { ACCESS_TABLE, type Who } from '../../testing/access-table.ts';
import { bodyOf, type Client } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, task } from '../../testing/runs.ts';
import { VISIBILITY_TABLE } from '../../testing/visibility-table.ts';
import { PASSWORD } from '../../testing/visitors.ts';
import { subjectsIn } from './subjects.ts';

const registered = new Map<string, { tags?: string[] } | undefined>();
subscribe('fastify.initialization', ({ fastify }) =>
  fastify.addHook('onRoute', ({ method, url, websocket, schema }) => {
    // Fastify adds a HEAD beside each GET, with the same access.
    for (const verb of [method].flat())
      if (verb !== 'HEAD') registered.set(`${websocket ? 'WS' : verb} ${url}`, schema);
  }),
);

const UNKNOWN_ID = '01900000-0000-7000-8000-000000000000';
const model = await startModelServer(() => 'Done');
const server = await serverForFile([model], { OPENAI_BASE_URL: model.url });

async function everyone(): Promise<Record<Who, Client>> {
  const admin = await server.as('admin');
  const agent = await bodyOf(admin.post('/api/gateway/agents', { slug: 'walker', name: 'Walker' }));
  return {
    nobody: server.nobody,
    tester: await server.as('tester'),
    developer: await server.as('developer'),
    admin,
    'API key': await server.withApiKey(),
    'deploy key': await server.withApiKey({ scopes: ['deploy'] }),
    'agent key': server.withKey(agent.key),
  };
}

/** Calls a route with no body, about something that doesn't exist. */
async function knock(client: Client, route: string, id: string): Promise<string> {
  const [method, pattern] = route.split(' ');
  const path = pattern.replace(/:number/, '1').replace(/:\w+|\*/g, id);
  // Signing out is for anyone, and would end the walk.
  const caller = route === 'DELETE /api/session' ? server.nobody : client;
  const status =
    method === 'WS'
      ? await caller.socket(path).then(
          (socket) => socket.close().then(() => 101),
          (error) => Number(/\d{3}/.exec(error.message)),
        )
      : await caller
          .send(method, path)
          .then(({ status, body }) => (body?.error?.code === 'wrong-secret' ? 400 : status));
  if (status === 401 || status === 403) return 'refused';
  return status < 500 ? 'let in' : `failed with ${status}`;
}

test('every route and socket is in the table, once', () => {
  expect([...registered.keys()].sort()).toEqual(ACCESS_TABLE.flatMap(({ routes }) => routes).sort());
});

test('every route says how it keeps hidden flows from its callers', () => {
  const mayBeLimited = ({ allowed }) =>
    !allowed.includes('nobody') && ['developer', 'API key', 'deploy key'].some((who) => allowed.includes(who));
  const routes = ACCESS_TABLE.filter(mayBeLimited).flatMap(({ routes }) => routes);
  const unguarded = routes.filter((route) => subjectsIn(route).length === 0);
  expect(unguarded.sort()).toEqual(Object.values(VISIBILITY_TABLE).flat().sort());
});

test('each lets in whom the table says, and nobody else', async () => {
  const surprises = [];
  for (const [who, client] of Object.entries(await everyone())) {
    for (const { allowed, routes } of ACCESS_TABLE) {
      const expected = allowed.includes(who) ? 'let in' : 'refused';
      for (const route of routes) {
        for (const id of who === 'admin' ? [UNKNOWN_ID, 'a%00%22%27'] : [UNKNOWN_ID]) {
          const outcome = await knock(client, route, id);
          if (outcome !== expected) surprises.push(`${route} as ${who}, with ${id}: ${outcome}`);
        }
      }
    }
  }
  expect(surprises).toEqual([]);
});

test('every HTTP route that takes an API key is in the OpenAPI document', () => {
  const forKeys = ACCESS_TABLE.filter(({ allowed }) => allowed.includes('API key') && !allowed.includes('nobody'));
  const routes = forKeys.flatMap(({ routes }) => routes).filter((route) => !route.startsWith('WS'));
  expect(routes.filter((route) => !registered.get(route)?.tags)).toEqual([]);
});

test('an open socket closes when its key, session or person is taken away, and the others stay', async () => {
  const admin = await server.as('admin');
  const { id } = await server.createFlow(flowOf([task('wait')]));
  const run = await bodyOf(admin.post(`/api/flows/${id}/previews`, { mode: 'rehearsal' }));
  const watch = (client: Client) => client.socket(`/api/runs/${run.id}/feed`);
  const key = await bodyOf(admin.post('/api/keys', { name: 'Watcher' }));
  const leaver = await server.as('tester', 'leaver@example.com');
  const elsewhere = server.nobody;
  await elsewhere.post('/api/session', { email: 'admin@example.com', password: PASSWORD });
  const staying = await watch(admin);

  for (const [client, takeAway] of [
    [server.withKey(key.key), () => admin.delete(`/api/keys/${key.id}`)],
    [leaver, () => admin.delete(`/api/people/${leaver.person.id}`)],
    [elsewhere, () => elsewhere.delete('/api/session')],
  ]) {
    const socket = await watch(client);
    await takeAway();
    expect(await socket.closed).toBe(ACCESS_REVOKED);
  }
  await admin.post(`/api/runs/${run.id}/cancel`);
  expect(await staying.closed).toBe(1000);
});

test("another site's page can neither change anything nor open a socket", async () => {
  const admin = await server.as('admin');
  for (const origin of ['https://elsewhere.example', 'http://127.0.0.1:1', 'null']) {
    expect((await admin.post('/api/keys', { name: 'Key' }, { origin })).body.error.code).toBe('wrong-origin');
    await expect(admin.socket('/api/reviews/feed', { origin })).rejects.toThrow('403');
  }
  expect((await admin.post('/api/keys', { name: 'Key' }, { origin: server.url })).status).toBe(201);
});

test("the page's policy allows only its own scripts, and nothing private is cached", async () => {
  const policy = (await server.nobody.get('/flows')).headers.get('content-security-policy').split(';');
  expect(policy).toEqual(expect.arrayContaining(["default-src 'self'", "script-src 'self'", "frame-ancestors 'none'"]));
  expect((await (await server.as('admin')).get('/api/people')).headers.get('cache-control')).toBe('no-store');
});

test('sign-ins and public routes are limited by address, which only a known proxy may name', async () => {
  await server.restart({ SIGNALBOX_RATE_LIMITS: 'true' });
  const signIn = (from: string) => server.nobody.post('/api/session', {}, { 'x-forwarded-for': from });
  for (let n = 0; n < SERVER_LIMITS.signInsPerMinute; n++) expect((await signIn(`192.0.2.${n}`)).status).toBe(400);
  const refused = await signIn('192.0.2.200');
  expect(refused.body.error.message).toContain('limit of 20 requests a minute');
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  for (const path of ['/api/hooks/a/b', '/api/public/chat/a/chats']) {
    expect((await server.nobody.post(path)).headers.has('x-ratelimit-limit')).toBe(true);
  }
  const register = async (slug: string) =>
    bodyOf((await server.as('admin')).post('/api/gateway/agents', { slug, name: slug }));
  const [one, two] = [await register('one'), await register('two')];
  const leftFor = async ({ key }) =>
    (await server.withKey(key).post('/api/mcp/pay')).headers.get('x-ratelimit-remaining');
  expect([await leftFor(one), await leftFor(one), await leftFor(two)]).toEqual(['5999', '5998', '5999']);

  await server.restart({ SIGNALBOX_PROXIES: '127.0.0.1' });
  for (let n = 0; n < SERVER_LIMITS.signInsPerMinute; n++) await signIn('192.0.2.1');
  expect([(await signIn('192.0.2.1')).status, (await signIn('192.0.2.2')).status]).toEqual([429, 400]);
});
