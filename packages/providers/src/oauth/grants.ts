import type { ClientAuth, Configuration, TokenEndpointResponse } from 'openid-client';
import type { Network } from '../network/connections.ts';
import { CallProblem, excerptOf, rootCauseOf, TOOLS_PAGE } from '../problem.ts';
import { type OAuthClient, providerFetch, secureUrl } from './client.ts';
import { conformingReply } from './token-reply.ts';

export interface Tokens {
  accessToken: string;
  refreshToken?: string;
  /** How long the access token lasts, if the provider says. */
  seconds?: number;
}

/** What ties the end of a sign-in to its beginning. */
export interface SignInProof {
  state: string;
  verifier: string;
  redirectUri: string;
}

type Library = typeof import('openid-client');

/** Where to send the person who signs in. */
export async function authorizationUrlOf(client: OAuthClient, network: Network, proof: SignInProof): Promise<string> {
  secureUrl(client.authorizationUrl ?? '', network);
  secureUrl(client.tokenUrl, network);
  const library = await import('openid-client');
  return library.buildAuthorizationUrl(configurationOf(library, client), {
    ...client.parameters,
    ...scopeOf(client),
    ...resourceOf(client),
    redirect_uri: proof.redirectUri,
    state: proof.state,
    code_challenge: await library.calculatePKCECodeChallenge(proof.verifier),
    code_challenge_method: 'S256',
  }).href;
}

/** `query` is what the provider sent the person back with. */
export async function tokensByCode(
  client: OAuthClient,
  network: Network,
  { state, verifier, redirectUri }: SignInProof,
  query: URLSearchParams,
): Promise<Tokens> {
  const issuer = query.get('iss');
  if (client.issuer && (issuer !== null || client.namesIssuer) && issuer !== client.issuer) {
    throw new CallProblem(`The sign-in did not come back from ${client.issuer}, so it was not used.`, TOOLS_PAGE);
  }
  const code = query.get('code');
  if (!code || query.has('error')) {
    const said = [query.get('error'), query.get('error_description')].filter(Boolean).join(': ');
    throw new CallProblem(`The sign-in was not granted (${excerptOf(said, 300) || 'no code came back'}).`, TOOLS_PAGE);
  }
  const callback = new URL(`${redirectUri}?${new URLSearchParams({ code, state: query.get('state') ?? '' })}`);
  const checks = { expectedState: state, pkceCodeVerifier: verifier };
  return requestTokens(client, network, [code, verifier], (library, configuration) =>
    library.authorizationCodeGrant(configuration, callback, checks, resourceOf(client)),
  );
}

export async function tokensByRefresh(client: OAuthClient, network: Network, refreshToken: string): Promise<Tokens> {
  const tokens = await requestTokens(client, network, [refreshToken], (library, configuration) =>
    library.refreshTokenGrant(configuration, refreshToken, resourceOf(client)),
  );
  // A provider that doesn't rotate them, such as Google, sends none.
  return { ...tokens, refreshToken: tokens.refreshToken ?? refreshToken };
}

export function tokensByClientCredentials(client: OAuthClient, network: Network): Promise<Tokens> {
  return requestTokens(client, network, [], (library, configuration) =>
    library.clientCredentialsGrant(configuration, { ...client.parameters, ...scopeOf(client), ...resourceOf(client) }),
  );
}

async function requestTokens(
  client: OAuthClient,
  network: Network,
  sent: string[],
  request: (library: Library, configuration: Configuration) => Promise<TokenEndpointResponse>,
): Promise<Tokens> {
  const { host } = secureUrl(client.tokenUrl, network);
  const secrets = [...sent, client.clientSecret ?? '', basicToken(client)];
  const library = await import('openid-client');
  const configuration = configurationOf(library, client);
  configuration[library.customFetch] = async (url, init) =>
    conformingReply(await providerFetch(network)(url, init as RequestInit), host, secrets);
  try {
    const reply = await request(library, configuration);
    return { accessToken: reply.access_token, refreshToken: reply.refresh_token, seconds: reply.expires_in };
  } catch (thrown) {
    const cause = rootCauseOf(thrown);
    throw cause instanceof CallProblem
      ? cause
      : new CallProblem(`${host} gave no token (${cause.message}).`, TOOLS_PAGE);
  }
}

function configurationOf(library: Library, client: OAuthClient): Configuration {
  const { clientId, clientSecret, tokenUrl, authorizationUrl } = client;
  const server = {
    issuer: client.issuer ?? tokenUrl,
    token_endpoint: tokenUrl,
    authorization_endpoint: authorizationUrl,
  };
  const inHeader: ClientAuth = (_server, _client, _body, headers) =>
    headers.set('authorization', `Basic ${basicToken(client)}`);
  let auth = library.None();
  if (clientSecret) auth = client.clientAuth === 'basic' ? inHeader : library.ClientSecretPost(clientSecret);
  const configuration = new library.Configuration(server, clientId, {}, auth);
  // `secureUrl` decides that.
  library.allowInsecureRequests(configuration);
  return configuration;
}

/** The library would escape "-", "_" and "." too, which the many providers that don't decode then refuse. */
function basicToken({ clientId, clientSecret = '' }: OAuthClient): string {
  return btoa(`${encodeURIComponent(clientId)}:${encodeURIComponent(clientSecret)}`);
}

function scopeOf({ scopes }: OAuthClient): Record<string, string> {
  return scopes ? { scope: scopes } : {};
}

function resourceOf({ resource }: OAuthClient): Record<string, string> {
  return resource ? { resource } : {};
}
