import type { OAuthOwner, OAuthSettings, OAuthView, SaveOAuth } from '@signalbox/contracts/tools';
import type { Transaction } from '../../../platform/database/database.ts';
import type { OAuthConnection } from '../../../platform/database/generated/client.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import { enterAgain } from '../../../platform/secrets/kept-secret.ts';
import type { Secrets } from '../../../platform/secrets/secrets.ts';

const SECRET_FIELD = 'oauth.clientSecret';

export function ownedBy({ kind, slug }: OAuthOwner): { credentialName: string } | { serverSlug: string } {
  return kind === 'credential' ? { credentialName: slug } : { serverSlug: slug };
}

export function settingsOf(connection: OAuthConnection): OAuthSettings {
  return JSON.parse(connection.settings);
}

export function viewOf(connection: OAuthConnection | null): OAuthView | undefined {
  if (!connection) return undefined;
  const { sealedSecret, sealedGrant, hasEnded, signedInBy, problem } = connection;
  const settings = settingsOf(connection);
  const needsSignIn = settings.grant === 'sign-in' && (!sealedGrant || hasEnded);
  return { ...settings, hasSecret: sealedSecret !== null, needsSignIn, signedInBy, problem };
}

/**
 * Stores how a credential or a server signs in, or with nothing given that it doesn't. `target` is where its tokens go.
 * Any change but a new client secret makes a new row, so no token, and no sign-in or refresh under way, outlives it.
 */
export async function saveConnection(
  tx: Transaction,
  secrets: Secrets,
  owner: OAuthOwner,
  given?: SaveOAuth & { target: string },
): Promise<void> {
  const where = ownedBy(owner);
  if (!given) return void (await tx.oAuthConnection.deleteMany({ where }));
  const saved = await tx.oAuthConnection.findUnique({ where });
  const { clientSecret, target, ...settings } = given;
  const client = clientSecret
    ? { sealedSecret: secrets.seal(clientSecret), issuer: null }
    : keptClient(saved, settings, target);
  if (settings.grant === 'client-credentials' && !client.sealedSecret) {
    throw new ApiError(400, 'Enter the client secret.', { field: SECRET_FIELD });
  }
  const data = { ...client, target, settings: JSON.stringify(settings) };
  if (saved?.target !== target || saved.settings !== data.settings) {
    await tx.oAuthConnection.deleteMany({ where });
    await tx.oAuthConnection.create({ data: { ...where, ...data } });
  } else if (clientSecret) {
    const tokens = settings.grant === 'client-credentials' && { sealedGrant: null, problem: null };
    await tx.oAuthConnection.update({ where, data: { ...data, ...tokens } });
  }
}

function keptClient(
  saved: OAuthConnection | null,
  settings: OAuthSettings,
  target: string,
): Pick<OAuthConnection, 'sealedSecret' | 'issuer'> {
  const before = saved && settingsOf(saved);
  if (!saved?.sealedSecret || !before || before.clientId !== settings.clientId)
    return { sealedSecret: null, issuer: null };
  // Whoever gets the tokens has what the secret is for.
  if (serverOf(saved.target) !== serverOf(target) || serverOf(before.tokenUrl) !== serverOf(settings.tokenUrl)) {
    throw enterAgain(SECRET_FIELD);
  }
  return { sealedSecret: saved.sealedSecret, issuer: saved.issuer };
}

function serverOf(urlOrHost = ''): string {
  return urlOrHost.includes('://') ? new URL(urlOrHost).origin : urlOrHost;
}
