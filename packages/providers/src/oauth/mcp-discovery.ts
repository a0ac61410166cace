import {
  type AuthorizationServerMetadata,
  checkResourceAllowed,
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
  type FetchLike,
  registerClient,
  resourceUrlFromServerUrl,
} from '@modelcontextprotocol/client';
import type { Network } from '../network/connections.ts';
import { CallProblem, excerptOf, rootCauseOf, TOOLS_PAGE } from '../problem.ts';
import { redactText } from '../redact.ts';
import { type OAuthClient, providerFetch } from './client.ts';

export interface McpSignIn extends Pick<OAuthClient, 'clientSecret' | 'scopes' | 'parameters'> {
  url: string;
  /** The server's secret headers. */
  headers: Record<string, string>;
  /** Without one, Signalbox registers itself. */
  clientId?: string;
  /** The provider to which the client id belongs, once that is known. */
  issuer?: string;
  /** Left out for client credentials, where nobody signs in. */
  redirectUri?: string;
  /** Where Signalbox serves its `clientMetadataOf`, which some providers take as a client id. */
  documentUrl?: string;
}

/** How Signalbox describes itself to a provider that doesn't know it (RFC 7591). */
export function clientMetadataOf(redirectUri: string) {
  return {
    client_name: 'Signalbox',
    application_type: /^http:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(redirectUri) ? 'native' : 'web',
    redirect_uris: [redirectUri],
    grant_types: ['authorization_code', 'refresh_token'],
    response_types: ['code'],
    token_endpoint_auth_method: 'none',
  };
}

/** Finds out from an MCP server who issues its tokens, and how to ask for one. */
export async function discoverClient(wanted: McpSignIn, network: Network): Promise<OAuthClient> {
  const url = resourceUrlFromServerUrl(wanted.url);
  try {
    return await discover(wanted, url, providerFetch(network, { origin: url.origin, headers: wanted.headers }));
  } catch (thrown) {
    const cause = rootCauseOf(thrown);
    if (cause instanceof CallProblem) throw cause;
    const reason = excerptOf(redactText(cause.message, Object.values(wanted.headers)).replace(/\s+/g, ' '), 300);
    throw new CallProblem(`The sign-in of ${url.host} could not be set up: ${reason}`, TOOLS_PAGE);
  }
}

async function discover(wanted: McpSignIn, url: URL, fetchFn: FetchLike): Promise<OAuthClient> {
  const challenge = extractWWWAuthenticateParams(await fetchFn(url, WITHOUT_A_TOKEN));
  const { resourceMetadataUrl } = challenge;
  // This checks that the provider's metadata names the issuer that it was fetched from.
  const found = await discoverOAuthServerInfo(url, { resourceMetadataUrl, fetchFn });
  const { authorizationServerMetadata: provider, resourceMetadata } = found;
  if (!provider) {
    const source = resourceMetadata ? found.authorizationServerUrl : 'it';
    throw new Error(`${source} publishes no OAuth metadata.`);
  }
  const resource = resourceMetadata?.resource ?? url.href;
  if (!checkResourceAllowed({ requestedResource: url, configuredResource: resource })) {
    throw new Error(`it asks for a token that is meant for another server, ${resource}.`);
  }
  if (wanted.issuer && wanted.issuer !== provider.issuer) {
    throw new Error(
      `it now names ${provider.issuer} as its provider, and the client is one of ${wanted.issuer}. Enter the client again.`,
    );
  }
  if (wanted.redirectUri && !provider.code_challenge_methods_supported?.includes('S256')) {
    throw new Error(`${provider.issuer} doesn't say that it supports PKCE, which MCP requires.`);
  }
  const asked = wanted.scopes || challenge.scope || resourceMetadata?.scopes_supported?.join(' ') || '';
  const scopes = new Set(asked.split(' ').filter(Boolean));
  // An OpenID provider gives a refresh token only for this scope, and that only with consent.
  const staysSignedIn = wanted.redirectUri && scopes.size > 0 && provider.scopes_supported?.includes('offline_access');
  if (staysSignedIn) scopes.add('offline_access');
  const scope = [...scopes].join(' ');
  return {
    ...(await identityAt(provider, wanted, fetchFn)),
    tokenUrl: provider.token_endpoint,
    authorizationUrl: provider.authorization_endpoint,
    scopes: scope,
    parameters: { ...(staysSignedIn && { prompt: 'consent' }), ...wanted.parameters },
    issuer: provider.issuer,
    namesIssuer: provider.authorization_response_iss_parameter_supported === true,
    resource,
  };
}

/** Harmless, and answered with the challenge that says where the server's metadata is. */
const WITHOUT_A_TOKEN = {
  method: 'POST',
  headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
  body: JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'ping' }),
};

async function identityAt(
  provider: AuthorizationServerMetadata,
  { clientId, clientSecret, redirectUri, documentUrl }: McpSignIn,
  fetchFn: FetchLike,
): Promise<Pick<OAuthClient, 'clientId' | 'clientSecret' | 'clientAuth'>> {
  const offered = provider.token_endpoint_auth_methods_supported ?? ['client_secret_basic'];
  if (clientId)
    return { clientId, clientSecret, clientAuth: offered.includes('client_secret_basic') ? 'basic' : 'body' };
  // MCP prefers the document, but a provider can't read it from an installation behind a firewall.
  if (!provider.registration_endpoint || !redirectUri) {
    const readsDocuments = provider.client_id_metadata_document_supported;
    if (readsDocuments && documentUrl?.startsWith('https:')) return { clientId: documentUrl, clientAuth: 'body' };
    const otherWay = readsDocuments ? ', or set SIGNALBOX_URL to an https:// address that it can reach' : '';
    throw new Error(
      `${provider.issuer} doesn't let clients register themselves. Create one there, and enter its id${otherWay}.`,
    );
  }
  const metadata = clientMetadataOf(redirectUri);
  const method = ['client_secret_basic', 'client_secret_post'].find((each) => offered.includes(each)) ?? 'none';
  const registered = await registerClient(provider.issuer, {
    metadata: provider,
    fetchFn,
    clientMetadata: {
      ...metadata,
      grant_types: metadata.grant_types.filter((grant) => provider.grant_types_supported?.includes(grant) ?? true),
      // A secret that is handed to anyone who registers adds nothing to PKCE, and may expire.
      token_endpoint_auth_method: offered.includes('none') ? 'none' : method,
    },
  });
  const granted = registered.token_endpoint_auth_method ?? method;
  return {
    clientId: registered.client_id,
    clientSecret: granted === 'none' ? undefined : registered.client_secret,
    clientAuth: granted === 'client_secret_post' ? 'body' : 'basic',
  };
}
