import { generateKeyPairSync } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import Provider, { type Configuration } from 'oidc-provider';
import { type HttpAnswer, type LocalServer, listen, send } from './http-server.ts';

export interface TestOAuthServer extends LocalServer {
  /** The grant type of each request that was given tokens. */
  issued: string[];
  /** Every token that it has given. */
  tokens: string[];
  /** How long the next access tokens last. */
  tokenSeconds: number;
  /** While it is, every request gets a 503. */
  isDown?: boolean;
  /** Who signs in next. */
  accountId: string;
  /** Runs before each request for a token, and may answer in the server's stead. */
  onTokenRequest?: () => Promise<HttpAnswer | undefined>;
  addClient(redirectUri: string, more?: object): Promise<{ clientId: string; clientSecret: string }>;
  /** Whether an `Authorization` header holds a live token, and one for that resource if any is given. */
  accepts(authorization: string | undefined, resource?: string): Promise<boolean>;
  revokeAccessTokens(): Promise<void>;
  revokeGrants(): Promise<void>;
  /** Does what a person does in a browser, and gives the address that they are sent back to. */
  signIn(url: string, choice?: 'allow' | 'deny'): Promise<URL>;
}

const CONSENT_PAGE = `<!doctype html><html lang="en"><title>Sign in</title><h1>Let Signalbox in?</h1>
<form method="post"><button>Allow</button> <button formaction="?deny">Deny</button></form>`;
const HOUR = 3600;

/**
 * A real OAuth 2 and OpenID provider, whose issuer is its `url`. It demands PKCE, and takes each refresh token once:
 * a second use ends the grant. What is given adds to its configuration.
 */
export async function startOAuthServer({ features, ...more }: Configuration = {}): Promise<TestOAuthServer> {
  const grantIds: string[] = [];
  const local = await listen(async (request, response) => {
    if (server.isDown) return send(response, { status: 503 });
    const answer = request.url === '/token' ? await server.onTokenRequest?.() : undefined;
    if (answer) return send(response, answer);
    if (!request.url?.startsWith('/interaction/')) return serve(request, response);
    if (request.method === 'POST') return decide(request, response);
    send(response, { headers: { 'content-type': 'text/html' }, body: CONSENT_PAGE });
  });
  const lifetime = (): number => server.tokenSeconds;
  const key = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' });
  const provider = new Provider(local.url, {
    jwks: { keys: [key] },
    cookies: { keys: ['a key for tests'] },
    clientDefaults: { id_token_signed_response_alg: 'ES256' },
    clockTolerance: 0,
    scopes: ['openid', 'offline_access', 'orders'],
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    pkce: { required: () => true },
    issueRefreshToken: (_context, client) => client.grantTypeAllowed('refresh_token'),
    rotateRefreshToken: true,
    expiresWithSession: () => false,
    ttl: {
      AccessToken: lifetime,
      ClientCredentials: lifetime,
      ...Object.fromEntries(['RefreshToken', 'IdToken', 'Grant', 'Session', 'Interaction'].map((kind) => [kind, HOUR])),
    },
    features: {
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      registration: { enabled: true },
      resourceIndicators: { getResourceServerInfo: () => ({ scope: 'orders', accessTokenFormat: 'opaque' }) },
      ...features,
    },
    ...more,
  });
  provider.on('grant.success', ({ oidc, body }) => {
    const { access_token, refresh_token } = body as Record<string, string>;
    server.issued.push(String(oidc.params?.grant_type));
    server.tokens.push(...[access_token, refresh_token].filter((token) => token !== undefined));
  });
  const serve = provider.callback();

  async function decide(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url?.endsWith('?deny'))
      return provider.interactionFinished(request, response, { error: 'access_denied' });
    const { params } = await provider.interactionDetails(request, response);
    const { accountId } = server;
    const grant = new provider.Grant({ accountId, clientId: String(params.client_id) });
    grant.addOIDCScope(String(params.scope));
    if (params.resource) grant.addResourceScope(String(params.resource), 'orders');
    const grantId = await grant.save();
    grantIds.push(grantId);
    await provider.interactionFinished(request, response, { login: { accountId }, consent: { grantId } });
  }

  const find = async (token: string) =>
    (await provider.AccessToken.find(token)) ?? provider.ClientCredentials.find(token);
  const server: TestOAuthServer = {
    ...local,
    issued: [],
    tokens: [],
    tokenSeconds: HOUR,
    accountId: 'ada',
    signIn,
    async addClient(redirectUri, metadata) {
      const grant_types = ['authorization_code', 'refresh_token', 'client_credentials'];
      const response = await fetch(`${local.url}/reg`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ redirect_uris: [redirectUri], grant_types, ...metadata }),
      });
      const client = (await response.json()) as { client_id: string; client_secret: string };
      return { clientId: client.client_id, clientSecret: client.client_secret };
    },
    async accepts(authorization = '', resource) {
      const token = await find(authorization.replace('Bearer ', ''));
      return token !== undefined && (resource === undefined || token.aud === resource);
    },
    async revokeAccessTokens() {
      for (const token of server.tokens) await (await find(token))?.destroy();
    },
    async revokeGrants() {
      await server.revokeAccessTokens();
      for (const id of grantIds.splice(0)) await (await provider.Grant.find(id))?.destroy();
    },
  };
  return server;
}

async function signIn(start: string, choice = 'allow'): Promise<URL> {
  const cookies = new Map<string, string>();
  let url = new URL(start);
  for (const { origin } = url; url.origin === origin; ) {
    const decides = url.pathname.startsWith('/interaction/');
    const response = await fetch(decides ? `${url}?${choice}` : url, {
      method: decides ? 'POST' : 'GET',
      headers: { cookie: [...cookies.values()].join('; ') },
      redirect: 'manual',
    });
    for (const [cookie = ''] of response.headers.getSetCookie().map((line) => line.split(';'))) {
      cookies.set(cookie.replace(/=.*/, ''), cookie);
    }
    const [location, page] = [response.headers.get('location'), await response.text()];
    if (!location) throw new Error(`The sign-in stopped: ${page}`);
    url = new URL(location, url);
  }
  return url;
}

/** For `startMcpServer`'s `intercept`: the server takes only this provider's tokens for itself, and says so as MCP asks. */
export function protectedBy(
  provider: () => TestOAuthServer,
): (request: IncomingMessage) => Promise<HttpAnswer | undefined> {
  return async ({ url, headers }) => {
    const resource = `http://${headers.host}/mcp`;
    if (url === '/about') return { body: { resource, authorization_servers: [provider().url] } };
    if (await provider().accepts(headers.authorization, resource)) return undefined;
    const challenge = `Bearer resource_metadata="http://${headers.host}/about", scope="orders"`;
    return { status: 401, headers: { 'www-authenticate': challenge } };
  };
}
