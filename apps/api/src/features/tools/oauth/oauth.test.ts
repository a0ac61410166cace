import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { startMcpServer } from '@signalbox/providers/testing/mcp-server';
import { protectedBy, startOAuthServer } from '@signalbox/providers/testing/oauth-server';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { bodyOf } from '../../../testing/client.ts';
import { serverForFile } from '../../../testing/file-server.ts';
import { flowOf } from '../../../testing/runs.ts';
import { AccessTokens } from './access-tokens.ts';

const [provider, other] = await Promise.all([startOAuthServer(), startOAuthServer()]);
let named = provider;
const crm = await startHttpServer(async ({ headers: { authorization } }) =>
  (await provider.accepts(authorization)) ? { body: `Hello ${authorization}` } : { status: 401 },
);
const receipt = { type: 'resource', resource: { uri: 'shop://receipts/7.txt', blob: btoa('Paid in full') } };
const shop = await startMcpServer(
  {
    whoami: { run: (_, { headers }) => `Hello ${headers.authorization}` },
    receipt: { run: () => ({ order: 7 }), attached: [receipt] },
  },
  { intercept: protectedBy(() => named) },
);
const locals = [provider, other, crm, shop];
const SIGNALBOX_URL = 'https://signalbox.test';
const server = await serverForFile(locals, {
  SIGNALBOX_URL,
  SIGNALBOX_ALLOWED_HOSTS: locals.map(({ host }) => host).join(),
});
const admin = await server.as('admin');
const { db, secrets, toolbox } = server.services;
const HELLO = { ok: true, message: expect.stringContaining('Hello Bearer [secret]') };
const failure = (text) => ({ ok: false, message: expect.stringContaining(text) });

beforeEach(() => {
  named = provider;
  Object.assign(provider, { issued: [], tokenSeconds: 3600, onTokenRequest: undefined });
});

const save = (slug, oauth, host = crm.host) =>
  admin.put(`/api/tools/credentials/${slug}`, { kind: 'oauth', host, oauth });
async function addCredential(slug, grant = 'sign-in', metadata = {}) {
  const client = await provider.addClient(`${SIGNALBOX_URL}/oauth/credential/${slug}`, metadata);
  const urls = { authorizationUrl: `${provider.url}/auth`, tokenUrl: `${provider.url}/token` };
  const oauth = { grant, ...client, ...urls, scopes: 'openid orders', parameters: { login_hint: 'ada' } };
  await bodyOf(save(slug, oauth));
  return oauth;
}
async function comeBack(slug, kind = 'credential', choice = 'allow') {
  const { url } = await bodyOf(admin.post('/api/tools/sign-ins', { kind, slug }));
  return { kind, slug, query: (await provider.signIn(url, choice)).search };
}
const finish = (body, by = admin) => bodyOf(by.post('/api/tools/sign-ins/finish', body));
const signIn = async (slug, kind?) => finish(await comeBack(slug, kind));
const testTool = (tool, args = {}) => bodyOf(admin.post('/api/tools/test', { tool, args }));
const call = (auth) => testTool('http', { method: 'POST', url: crm.url, auth });
const stateOf = async (slug) =>
  (await bodyOf(admin.get('/api/tools/settings'))).credentials.find(({ name }) => name === slug).oauth;

/** Each shares nothing with the others but the database, as in a process of its own. */
async function sourceInAProcess(credentialName) {
  const { id } = await db.oAuthConnection.findUniqueOrThrow({ where: { credentialName } });
  return new AccessTokens({ db, secrets, network: () => toolbox.network() }).sourceOf(id, 'It');
}

test('client credentials get one token for many calls, and another after a 401', async () => {
  const oauth = await addCredential('robot', 'client-credentials');
  expect(await Promise.all([1, 2, 3].map(() => call('robot')))).toEqual([HELLO, HELLO, HELLO]);
  expect(provider.issued).toHaveLength(1);
  await provider.revokeAccessTokens();
  expect(await call('robot')).toEqual(HELLO);
  // A server that refuses every token doesn't cost one for each call.
  await provider.revokeAccessTokens();
  expect(await call('robot')).toEqual(failure('401'));
  expect(provider.issued).toHaveLength(2);

  await bodyOf(save('robot', { ...oauth, clientSecret: 'mistyped' }));
  expect(await bodyOf(admin.post('/api/tools/credentials/robot/check'))).toEqual(failure('invalid_client'));
  expect((await stateOf('robot')).problem).toContain('invalid_client');
});

test('a sign-in counts once, for the admin who began it and the credential that it was for', async () => {
  await Promise.all([addCredential('once'), addCredential('twin')]);
  expect(await call('once')).toEqual(failure('is not signed in'));
  expect(await finish(await comeBack('once', 'credential', 'deny'))).toEqual(failure('access_denied'));
  const late = await comeBack('once');
  await db.oAuthSignIn.updateMany({ data: { expiresAt: new Date(0) } });
  expect((await finish(late)).ok).toBe(false);

  const back = await comeBack('once');
  expect((await finish(back, await server.as('admin', 'second@example.com'))).ok).toBe(false);
  expect((await finish({ ...back, slug: 'twin' })).ok).toBe(false);
  expect((await Promise.all([finish(back), finish(back)])).filter(({ ok }) => ok)).toHaveLength(1);
  expect(await call('once')).toEqual(HELLO);
  expect(await stateOf('once')).toMatchObject({ needsSignIn: false, signedInBy: admin.person.email });
});

test('an expiring token is refreshed once, however many processes ask', async () => {
  await addCredential('shared');
  provider.tokenSeconds = 1;
  await signIn('shared');
  provider.tokenSeconds = 3600;
  const first = provider.tokens.at(-2);
  const sources = await Promise.all([1, 2, 3].map(() => sourceInAProcess('shared')));
  const askAll = (refused?) => Promise.all(sources.flatMap((source) => [source(refused), source(refused)]));
  await vi.waitUntil(async () => (await askAll()).every((token) => token !== first), 20_000);
  const [second] = await askAll();
  const third = new Set(await askAll(second));
  expect([...third]).toEqual([provider.tokens.at(-2)]);
  expect(provider.issued).toEqual(['authorization_code', 'refresh_token', 'refresh_token']);
});

test('a token is renewed before it expires, and serves on while the provider is down', async () => {
  await addCredential('early');
  await signIn('early');
  const [source, first] = [await sourceInAProcess('early'), provider.tokens.at(-2)];
  const where = { credentialName: 'early' };
  const makeDue = async () => {
    const grant = JSON.parse(secrets.open((await db.oAuthConnection.findUniqueOrThrow({ where })).sealedGrant));
    expect(grant.renewAt).toBeLessThan(grant.expiresAt);
    await db.oAuthConnection.update({
      where,
      data: { sealedGrant: secrets.seal(JSON.stringify({ ...grant, renewAt: 0 })) },
    });
  };
  provider.onTokenRequest = vi.fn(async () => ({ status: 503 }));
  await makeDue();
  expect([await source(), await source()]).toEqual([first, first]);
  expect(provider.onTokenRequest).toHaveBeenCalledOnce();
  provider.onTokenRequest = undefined;
  await makeDue();
  expect(await source()).not.toBe(first);
  expect(await stateOf('early')).toMatchObject({ problem: null });
});

test('the turn of a process that died passes on when its lease ends', async () => {
  await addCredential('orphan');
  await signIn('orphan');
  await provider.revokeAccessTokens();
  const leasedUntil = new Date(Date.now() + 400);
  await db.oAuthConnection.update({ where: { credentialName: 'orphan' }, data: { leasedUntil } });
  expect(await call('orphan')).toEqual(HELLO);
  expect(Date.now()).toBeGreaterThanOrEqual(leasedUntil.getTime());
});

test('a revoked grant says to sign in again, on the step and the page, until someone does', async () => {
  await addCredential('revoked');
  await signIn('revoked');
  await provider.revokeGrants();
  const { id } = await server.publish(
    flowOf([{ id: 'get', type: 'action', tool: 'http', args: { url: crm.url, auth: 'revoked' } }]),
  );
  expect((await admin.post(`/api/flows/${id}/runs?wait=30`, {})).text).toContain('needs an admin to sign in again');
  expect(await stateOf('revoked')).toMatchObject({
    needsSignIn: true,
    problem: expect.stringContaining('invalid_grant'),
  });
  await signIn('revoked');
  expect(await call('revoked')).toEqual(HELLO);
});

test('so does a refused token that came with no refresh token', async () => {
  await addCredential('lone', 'sign-in', { grant_types: ['authorization_code'] });
  await signIn('lone');
  await provider.revokeAccessTokens();
  expect(await call('lone')).toEqual(failure('sign in again'));
  expect((await stateOf('lone')).problem).toContain('sign in again');
});

test('a sign-in outlasts a save that changes nothing, and neither it nor the secret follows a change of server', async () => {
  const { clientSecret, ...oauth } = await addCredential('moved');
  await signIn('moved');
  await bodyOf(save('moved', oauth));
  await bodyOf(save('moved', { ...oauth, clientSecret }));
  expect(await call('moved')).toEqual(HELLO);
  expect((await save('moved', oauth, shop.host)).text).toContain('Enter it again');
  expect((await save('moved', { ...oauth, tokenUrl: `${other.url}/token` })).text).toContain('Enter it again');
  expect((await save('moved', { ...oauth, parameters: { state: 'mine' } })).status).toBe(400);
  const back = await comeBack('moved');
  await bodyOf(save('moved', { ...oauth, clientSecret }, shop.host));
  expect((await finish(back)).ok).toBe(false);
  expect((await stateOf('moved')).needsSignIn).toBe(true);

  const stored = [
    await db.oAuthConnection.findMany(),
    await db.oAuthSignIn.findMany(),
    await bodyOf(admin.get('/api/audit')),
  ];
  const shown = JSON.stringify([stored, await bodyOf(admin.get('/api/tools/settings'))]);
  for (const secret of [clientSecret, ...provider.tokens]) expect(shown).not.toContain(secret);
});

const address = { transport: 'http', url: shop.url };

test('an MCP server is signed in to by discovery and registration, with tokens for it alone', async () => {
  const added = admin.post('/api/tools/servers', { slug: 'shop', name: 'Shop', address, oauth: { grant: 'sign-in' } });
  expect(await bodyOf(added)).toEqual(failure('Shop is not signed in'));
  expect(await signIn('shop', 'server')).toEqual({ ok: true, message: 'Shop has 2 tools.' });
  const { entries } = await bodyOf(admin.get('/api/audit'));
  expect(entries[0]).toMatchObject({ action: 'mcp-server.signed-in', subject: 'Shop', subjectId: 'shop' });
  await provider.revokeAccessTokens();
  await bodyOf(admin.put('/api/tools/servers/shop', { name: 'Shop', address }));
  expect(await testTool('shop.whoami')).toEqual(HELLO);
  expect(provider.issued).toEqual(['authorization_code', 'refresh_token']);

  await signIn('shop', 'server');
  await provider.revokeGrants();
  expect(await testTool('shop.whoami')).toEqual(failure('Shop needs an admin to sign in again'));
});

test("a file in a signed-in server's result is one of the run, which a later step reads", async () => {
  await bodyOf(admin.post('/api/tools/servers', { slug: 'till', name: 'Till', address, oauth: { grant: 'sign-in' } }));
  await signIn('till', 'server');
  const { id } = await server.publish(
    flowOf([
      { id: 'get', type: 'action', tool: 'till.receipt' },
      { id: 'read', type: 'action', tool: 'read_file', args: { file: '{{previous.files[0]}}' } },
    ]),
  );
  expect(await bodyOf(admin.post(`/api/flows/${id}/runs?wait=30`, {}))).toMatchObject({
    status: 'completed',
    result: { text: 'Paid in full' },
  });
});

test('a provider that registers no clients knows Signalbox by the document at its client id', async () => {
  const document = await (await fetch(`${server.url}/api/oauth/clients/depot`)).json();
  expect(document.client_id).toBe(`${SIGNALBOX_URL}/api/oauth/clients/depot`);
  // It fetches no documents, so it is handed this one.
  const reader = await startOAuthServer({
    clients: [document],
    discovery: { client_id_metadata_document_supported: true },
    features: { registration: { enabled: false } },
  });
  onTestFinished(() => reader.close());
  named = reader;
  await bodyOf(admin.put(`/api/tools/hosts/${reader.host}`));
  await bodyOf(
    admin.post('/api/tools/servers', { slug: 'depot', name: 'Depot', address, oauth: { grant: 'sign-in' } }),
  );
  await signIn('depot', 'server');
  await reader.revokeAccessTokens();
  expect(await testTool('depot.whoami')).toEqual(HELLO);
  expect(reader.issued).toEqual(['authorization_code', 'refresh_token']);
});

test("a given client's secret goes to no provider that the MCP server names later", async () => {
  const oauth = { grant: 'client-credentials', ...(await provider.addClient(server.url)) };
  expect((await bodyOf(admin.post('/api/tools/servers', { slug: 'given', name: 'Given', address, oauth }))).ok).toBe(
    true,
  );
  await provider.revokeAccessTokens();
  named = other;
  other.onTokenRequest = vi.fn();
  expect(await testTool('given.whoami')).toEqual(failure('Enter the client again'));
  expect(other.onTokenRequest).not.toHaveBeenCalled();
});
