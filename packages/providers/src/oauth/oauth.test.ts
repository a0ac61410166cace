import { afterAll, expect, it } from 'vitest';
import { RetryableError } from '../problem.ts';
import { startHttpServer } from '../testing/http-server.ts';
import { authorizationUrlOf, tokensByCode, tokensByRefresh } from './grants.ts';
import { discoverClient } from './mcp-discovery.ts';
import { GrantEnded } from './token-reply.ts';

let answers = {};
const local = await startHttpServer(({ path }) => answers[path] ?? { status: 404 });
afterAll(() => local.close());

const network = { allowedHosts: [local.host] };
const client = {
  clientId: 'my-app.1',
  clientSecret: 'planted_secret',
  clientAuth: 'basic',
  tokenUrl: `${local.url}/token`,
  authorizationUrl: `${local.url}/auth`,
  scopes: '',
  parameters: {},
};
const proof = { state: 's', verifier: 'v'.repeat(43), redirectUri: 'https://signalbox.test/oauth/credential/crm' };
function refresh(answer, more = {}) {
  answers = { '/token': answer };
  return tokensByRefresh({ ...client, ...more }, network, 'old-refresh');
}

it.each([
  ['GitHub, as a form', 'access_token=a&scope=repo%2Cgist&token_type=bearer', {}],
  ['Slack, for a bot', { ok: true, access_token: 'a', token_type: 'bot', authed_user: { access_token: 'b' } }, {}],
  [
    'Slack, for a person',
    { ok: true, authed_user: { access_token: 'a', token_type: 'user', refresh_token: 'r', expires_in: 43200 } },
    { refreshToken: 'r', seconds: 43200 },
  ],
  [
    'Google, which keeps its refresh token',
    { access_token: 'a', token_type: 'Bearer', expires_in: 3920 },
    { seconds: 3920 },
  ],
  [
    'Microsoft',
    { access_token: 'a', token_type: 'Bearer', expires_in: '3599', id_token: 'of.a.tenant' },
    { seconds: 3599 },
  ],
])('reads the tokens of %s', async (_, body, more) => {
  expect(await refresh({ body })).toEqual({ accessToken: 'a', refreshToken: 'old-refresh', ...more });
});

it.each([
  [200, { error: 'bad_refresh_token' }, GrantEnded],
  [200, { ok: false, error: 'invalid_refresh_token' }, GrantEnded],
  [400, { error: 'interaction_required' }, GrantEnded],
  [200, { ok: false, error: 'ratelimited' }, RetryableError],
  [503, { error: 'invalid_grant' }, RetryableError],
])('tells an ended grant from a passing fault: %i %j', async (status, body, kind) => {
  await expect(refresh({ status, body })).rejects.toBeInstanceOf(kind);
});

it('sends the secret in either style, follows no redirect with it, and hides it in a refusal', async () => {
  const body = { error: 'invalid_client', error_description: 'Not planted_secret with old-refresh' };
  await expect(refresh({ status: 401, body })).rejects.toThrow('(invalid_client: Not [secret] with [secret])');
  expect(local.requests.at(-1).headers.authorization).toBe(`Basic ${btoa('my-app.1:planted_secret')}`);
  await expect(refresh({ status: 307, headers: { location: '/other' } }, { clientAuth: 'body' })).rejects.toThrow(
    '307',
  );
  expect(local.requests.at(-1)).toMatchObject({
    path: '/token',
    body: expect.stringContaining('secret=planted_secret'),
  });
});

it('is behind the address guard, and uses plain HTTP only with an allowed host', async () => {
  const closed = { allowedHosts: [] };
  await expect(tokensByRefresh({ ...client, tokenUrl: `https://${local.host}` }, closed, 'r')).rejects.toThrow(
    'private address',
  );
  await expect(tokensByRefresh(client, closed, 'r')).rejects.toThrow('needs https://');
  const script = { ...client, authorizationUrl: 'javascript:void(0)' };
  await expect(authorizationUrlOf(script, network, proof)).rejects.toThrow('needs https://');
});

it.each(['code=c&state=s&iss=https://other.test', 'code=c&state=s'])(
  'refuses a sign-in that comes back as %s',
  async (query) => {
    const known = { ...client, issuer: local.url, namesIssuer: true };
    await expect(tokensByCode(known, network, proof, new URLSearchParams(query))).rejects.toThrow(
      'did not come back from',
    );
  },
);

function discover({ resource = {}, provider = {}, wanted = {} }) {
  const issuer = `${local.url}/tenant`;
  answers = {
    '/mcp': { status: 401 },
    '/.well-known/oauth-protected-resource/mcp': {
      body: { resource: local.url, authorization_servers: [issuer], scopes_supported: ['a', 'b'], ...resource },
    },
    '/.well-known/oauth-authorization-server/tenant': {
      body: {
        issuer,
        authorization_endpoint: client.authorizationUrl,
        token_endpoint: client.tokenUrl,
        response_types_supported: ['code'],
        code_challenge_methods_supported: ['S256'],
        token_endpoint_auth_methods_supported: ['client_secret_post'],
        ...provider,
      },
    },
  };
  const given = { url: `${local.url}/mcp`, headers: {}, scopes: '', parameters: {}, clientId: 'given', ...proof };
  return discoverClient({ ...given, ...wanted }, network);
}

it("finds an MCP server's provider at the well-known addresses", async () => {
  expect(await discover({})).toMatchObject({
    tokenUrl: client.tokenUrl,
    clientAuth: 'body',
    scopes: 'a b',
    resource: local.url,
  });
});

it.each([
  [{ resource: { resource: 'https://bank.test' } }, 'meant for another server'],
  [{ provider: { issuer: 'https://bank.test' } }, /issuer/i],
  [{ provider: { code_challenge_methods_supported: undefined } }, 'supports PKCE'],
  [{ wanted: { clientId: undefined } }, 'Create one there, and enter its id'],
  [
    {
      provider: { client_id_metadata_document_supported: true },
      wanted: { clientId: undefined, documentUrl: 'http://signalbox.test/client' },
    },
    'or set SIGNALBOX_URL to an https:// address',
  ],
  [{ wanted: { issuer: 'https://first.test' } }, 'Enter the client again'],
  [
    { resource: { authorization_servers: [`https://${local.host.replace('127.0.0.1', 'localhost')}`] } },
    'private address',
  ],
])('refuses to discover %j', async (faults, message) => {
  await expect(discover(faults)).rejects.toThrow(message);
});
