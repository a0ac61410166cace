import { type OAuthOwner, signInPathOf } from '@signalbox/contracts/tools';
import type { OAuthClient } from '@signalbox/providers/oauth/client';
import { authorizationUrlOf, type SignInProof, tokensByCode } from '@signalbox/providers/oauth/grants';
import { CallProblem, TOOLS_PAGE } from '@signalbox/providers/problem';
import type { SignedIn } from '../../../platform/access/caller.ts';
import { recordAudit } from '../../../platform/audit/audit.ts';
import { ApiError, notFound } from '../../../platform/http/api-error.ts';
import { hashOf, newToken } from '../../../platform/secrets/tokens.ts';
import { unseal } from '../../../platform/secrets/unseal.ts';
import { ownedBy, settingsOf } from './connections.ts';
import { clientOf, grantOf, type OAuthDeps } from './grant.ts';

const SIGN_IN_MINUTES = 15;

type Pending = Omit<SignInProof, 'state'> & { client: OAuthClient };

export function clientDocumentPathOf(serverSlug: string): string {
  return `/api/oauth/clients/${serverSlug}`;
}

/** Gives the provider's address. What the end needs is stored, so any server can take that. */
export async function beginSignIn(
  deps: OAuthDeps,
  owner: OAuthOwner,
  person: SignedIn,
  origin: string,
): Promise<string> {
  const { db, secrets } = deps;
  const connection = (await db.oAuthConnection.findUnique({ where: ownedBy(owner) })) ?? notFound('OAuth sign-in');
  if (settingsOf(connection).grant !== 'sign-in') throw new ApiError(400, 'Client credentials need no sign-in.');
  const redirectUri = origin + signInPathOf(owner);
  const pending: Pending = {
    client: await clientOf(deps, connection, { redirectUri, documentUrl: origin + clientDocumentPathOf(owner.slug) }),
    verifier: newToken().token,
    redirectUri,
  };
  const state = newToken();
  const url = await authorizationUrlOf(pending.client, await deps.network(), { ...pending, state: state.token });
  await db.oAuthSignIn.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  await db.oAuthSignIn.create({
    data: {
      stateHash: state.hash,
      connectionId: connection.id,
      personId: person.id,
      sealedProof: secrets.seal(JSON.stringify(pending)),
      expiresAt: new Date(Date.now() + SIGN_IN_MINUTES * 60_000),
    },
  });
  return url;
}

/** Only for the admin who began it, at the address that it was to come back to, and only once. */
export async function finishSignIn(
  deps: OAuthDeps,
  owner: OAuthOwner,
  person: SignedIn,
  query: URLSearchParams,
): Promise<void> {
  const { db, secrets } = deps;
  const state = query.get('state') ?? '';
  const where = { stateHash: hashOf(state), personId: person.id };
  const row = await db.oAuthSignIn.findFirst({
    where: { ...where, connection: ownedBy(owner), expiresAt: { gt: new Date() } },
    include: { connection: { select: { server: { select: { slug: true, name: true } } } } },
  });
  if (!row || (await db.oAuthSignIn.deleteMany({ where })).count === 0) {
    throw new CallProblem(
      `This sign-in has been used, is over ${SIGN_IN_MINUTES} minutes old, or was begun by someone else or with other settings. Sign in again.`,
    );
  }
  const { client, ...proof }: Pending = JSON.parse(unseal(secrets, row.sealedProof, TOOLS_PAGE));
  const askedAt = Date.now();
  const grant = grantOf(client, await tokensByCode(client, await deps.network(), { ...proof, state }, query), askedAt);
  const sealedGrant = secrets.seal(JSON.stringify(grant));
  await db.$transaction(async (tx) => {
    const data = { sealedGrant, signedInBy: person.email, hasEnded: false, problem: null, leasedUntil: null };
    const { count } = await tx.oAuthConnection.updateMany({ where: { id: row.connectionId }, data });
    if (count === 0) throw new CallProblem('Its settings were changed during the sign-in. Sign in again.');
    const { server } = row.connection;
    const entry = server
      ? { action: 'mcp-server.signed-in' as const, subject: server.name, subjectId: server.slug }
      : { action: 'credential.signed-in' as const, subject: owner.slug };
    await recordAudit(tx, { actor: person, ...entry, details: { scopes: client.scopes } });
  });
}
