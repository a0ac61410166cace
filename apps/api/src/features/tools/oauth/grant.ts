import type { Network } from '@signalbox/providers/network/connections';
import type { OAuthClient } from '@signalbox/providers/oauth/client';
import type { Tokens } from '@signalbox/providers/oauth/grants';
import { discoverClient, type McpSignIn } from '@signalbox/providers/oauth/mcp-discovery';
import { TOOLS_PAGE } from '@signalbox/providers/problem';
import type { OAuthConnection } from '../../../platform/database/generated/client.ts';
import type { Platform } from '../../../platform/platform.ts';
import { unseal } from '../../../platform/secrets/unseal.ts';
import { settingsOf } from './connections.ts';

export interface OAuthDeps extends Pick<Platform, 'db' | 'secrets'> {
  network(): Promise<Network>;
}

/** What a provider has given, with the client that it was given to. Times are in milliseconds. */
export interface Grant {
  client: OAuthClient;
  accessToken: string;
  refreshToken?: string;
  expiresAt?: number;
  renewAt?: number;
  /** When it was got, if that was because the one before was refused. */
  replacedRefusedAt?: number;
}

const RENEW_EARLY_MS = 60_000;

/** `askedAt` is from before the request, so that a slow reply doesn't lengthen the token's life. */
export function grantOf(client: OAuthClient, { seconds, ...tokens }: Tokens, askedAt: number): Grant {
  if (!seconds) return { client, ...tokens };
  const expiresAt = askedAt + seconds * 1000;
  return { client, ...tokens, expiresAt, renewAt: expiresAt - Math.min(RENEW_EARLY_MS, (seconds * 1000) / 4) };
}

/** One that was sealed with another master secret is as good as none: a new one can be had. */
export function storedGrant({ secrets }: OAuthDeps, { sealedGrant }: OAuthConnection): Grant | undefined {
  try {
    return sealedGrant ? JSON.parse(secrets.open(sealedGrant)) : undefined;
  } catch {
    return undefined;
  }
}

export function clientSecretOf({ secrets }: OAuthDeps, { sealedSecret }: OAuthConnection): string | undefined {
  return sealedSecret ? unseal(secrets, sealedSecret, TOOLS_PAGE) : undefined;
}

/** A credential's is as the admin entered it, and an MCP server's is discovered. */
export async function clientOf(
  deps: OAuthDeps,
  connection: OAuthConnection,
  addresses: Pick<McpSignIn, 'redirectUri' | 'documentUrl'> = {},
): Promise<OAuthClient> {
  const { db, secrets } = deps;
  const { grant: _, clientId = '', tokenUrl = '', clientAuth = 'basic', ...settings } = settingsOf(connection);
  const given = { ...settings, clientId, clientSecret: clientSecretOf(deps, connection) };
  if (!connection.serverSlug) return { ...given, tokenUrl, clientAuth };
  const { id, target: url, serverSlug: slug } = connection;
  const server = await db.mcpServer.findFirst({ where: { slug, oauth: { id } } });
  const headers = server?.sealedSecrets ? JSON.parse(unseal(secrets, server.sealedSecrets, TOOLS_PAGE)) : {};
  const wanted = { ...given, ...addresses, url, headers, issuer: connection.issuer ?? undefined };
  const client = await discoverClient(wanted, await deps.network());
  // From now on, the server can't have the secret sent to another provider by naming one.
  if (given.clientSecret) await db.oAuthConnection.updateMany({ where: { id }, data: { issuer: client.issuer } });
  return client;
}
