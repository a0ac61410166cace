import { setTimeout as wait } from 'node:timers/promises';
import { OAUTH_SECONDS } from '@signalbox/providers/oauth/client';
import { tokensByClientCredentials, tokensByRefresh } from '@signalbox/providers/oauth/grants';
import { GrantEnded } from '@signalbox/providers/oauth/token-reply';
import { CallProblem, RetryableError, TOOLS_PAGE } from '@signalbox/providers/problem';
import type { TokenSource } from '@signalbox/providers/tools/credential';
import pRetry from 'p-retry';
import type { OAuthConnection } from '../../../platform/database/generated/client.ts';
import { storable } from '../../../platform/database/storable.ts';
import { settingsOf } from './connections.ts';
import { clientOf, clientSecretOf, type Grant, grantOf, type OAuthDeps, storedGrant } from './grant.ts';

/** Longer than a request for a token can take, so it runs out only for a holder that has died. */
const LEASE_SECONDS = OAUTH_SECONDS + 10;
const LOOK_AGAIN_MS = 100;
/** A provider that is down, or a server that refuses every token, costs one renewal in this time. */
const CALM_MS = 10_000;

/**
 * Hands out access tokens, and renews each once however many ask. Many providers take a refresh token only once, and end
 * the grant if they see it again. So in a process the callers share one renewal, and among processes a lease on the row
 * says whose turn it is. A lock would hold the embedded database's one connection during the request.
 */
export class AccessTokens {
  readonly #deps: OAuthDeps;
  /** By connection and the grant that is being replaced. */
  readonly #renewals = new Map<string, Promise<string>>();

  constructor(deps: OAuthDeps) {
    this.#deps = deps;
  }

  /** `who` begins its messages: `The credential "crm"`, or a server's name. */
  sourceOf(id: string, who: string): TokenSource {
    return async (refused) => {
      const row = await this.#read(id, who);
      const grant = storedGrant(this.#deps, row);
      if (!grant?.refreshToken && settingsOf(row).grant === 'sign-in') return this.#onlyToken(row, who, grant, refused);
      const isRefused = grant !== undefined && grant.accessToken === refused;
      const isDue = isRefused ? Date.now() - (grant.replacedRefusedAt ?? 0) > CALM_MS : hasCome(grant?.renewAt);
      if (grant && !isDue) return grant.accessToken;
      const key = `${id} ${row.sealedGrant} ${isRefused}`;
      const renewal =
        this.#renewals.get(key) ?? this.#renew(row, who, isRefused).finally(() => this.#renewals.delete(key));
      this.#renewals.set(key, renewal);
      return renewal;
    };
  }

  async #read(id: string, who: string): Promise<OAuthConnection> {
    const row = await this.#deps.db.oAuthConnection.findUnique({ where: { id } });
    if (!row) throw new RetryableError(`${who} was changed or removed during the call.`, TOOLS_PAGE);
    if (row.hasEnded) throw signInAgain(who, row.problem);
    return row;
  }

  /** With no refresh token. One 401 doesn't prove that the token is dead, so the next call tries it again. */
  async #onlyToken(row: OAuthConnection, who: string, grant?: Grant, refused?: string): Promise<string> {
    if (!row.sealedGrant)
      throw new CallProblem(`${who} is not signed in. An admin can sign in on the Tools page.`, TOOLS_PAGE);
    if (!grant || hasCome(grant.expiresAt)) {
      const problem = grant
        ? 'Its token has expired, and the provider gave no refresh token.'
        : 'Its tokens were encrypted with another SIGNALBOX_SECRET or secret.key.';
      await this.#update(row, { hasEnded: true, problem });
      throw signInAgain(who, problem);
    }
    const problem = grant.accessToken === refused ? 'Its token was refused. If that goes on, sign in again.' : null;
    if (problem !== row.problem) await this.#update(row, { problem });
    if (!problem) return grant.accessToken;
    throw signInAgain(who, 'Its token was refused, and the provider gave no refresh token.').answeredWith({
      status: 401,
    });
  }

  async #renew(first: OAuthConnection, who: string, isRefused: boolean): Promise<string> {
    const old = storedGrant(this.#deps, first);
    for (let row = first; ; row = await this.#read(row.id, who)) {
      const grant = storedGrant(this.#deps, row);
      const isUsable = grant !== undefined && !hasCome(grant.expiresAt);
      // A provider may hand out the same access token again, so a later expiry counts as new too.
      const isNew = grant?.accessToken !== old?.accessToken || grant?.expiresAt !== old?.expiresAt;
      if (isUsable && (isNew || (!isRefused && !hasCome(grant.renewAt)))) return grant.accessToken;
      if (await this.#takeLease(row)) return this.#renewUnderLease(row, who, grant, isRefused);
      if (isUsable && !isRefused) return grant.accessToken;
      await wait(LOOK_AGAIN_MS);
    }
  }

  /** By the database's clock, as those of two servers may differ. */
  async #takeLease({ id, sealedGrant }: OAuthConnection): Promise<boolean> {
    const taken = await this.#deps.db.$executeRaw`
      update oauth_connections set "leasedUntil" = now() + ${LEASE_SECONDS}::int * interval '1 second'
      where id = ${id} and coalesce("sealedGrant", '') = ${sealedGrant ?? ''} and not "hasEnded"
        and ("leasedUntil" is null or "leasedUntil" < now())`;
    return taken > 0;
  }

  /** It heeds no run's cancellation: a reply that nobody stored would lose the only refresh token. */
  async #renewUnderLease(
    row: OAuthConnection,
    who: string,
    old: Grant | undefined,
    isRefused: boolean,
  ): Promise<string> {
    const seal = (grant: Grant): string => this.#deps.secrets.seal(JSON.stringify(grant));
    const signsIn = settingsOf(row).grant === 'sign-in';
    let grant: Grant;
    try {
      grant = await this.#request(row, signsIn ? old : undefined);
    } catch (thrown) {
      const problem = thrown instanceof CallProblem ? storable(thrown.message) : null;
      const hasEnded = signsIn && thrown instanceof GrantEnded;
      const stillGood = old && !hasEnded && !isRefused && !hasCome(old.expiresAt) ? old : undefined;
      const renewAt = Math.min(Date.now() + CALM_MS, old?.expiresAt ?? 0);
      const later = stillGood && { sealedGrant: seal({ ...stillGood, renewAt }) };
      await this.#update(row, { problem, hasEnded, leasedUntil: null, ...later });
      if (stillGood) return stillGood.accessToken;
      if (hasEnded) throw signInAgain(who, problem);
      if (!(thrown instanceof CallProblem)) throw thrown;
      throw new (thrown instanceof RetryableError ? RetryableError : CallProblem)(
        `${who} has no token. ${problem}`,
        TOOLS_PAGE,
      );
    }
    const sealedGrant = seal({ ...grant, ...(isRefused && { replacedRefusedAt: Date.now() }) });
    await pRetry(() => this.#update(row, { sealedGrant, problem: null, hasEnded: false, leasedUntil: null }), STORING);
    return grant.accessToken;
  }

  async #request(row: OAuthConnection, old: Grant | undefined): Promise<Grant> {
    const [network, askedAt] = [await this.#deps.network(), Date.now()];
    if (!old?.refreshToken) {
      const client = await clientOf(this.#deps, row);
      return grantOf(client, await tokensByClientCredentials(client, network), askedAt);
    }
    // An admin may have replaced the secret since the sign-in.
    const client = { ...old.client, clientSecret: clientSecretOf(this.#deps, row) ?? old.client.clientSecret };
    return grantOf(client, await tokensByRefresh(client, network, old.refreshToken), askedAt);
  }

  /** Changes nothing if the grant has been replaced since it was read, by a sign-in for one. */
  async #update({ id, sealedGrant }: OAuthConnection, data: Partial<OAuthConnection>): Promise<void> {
    await this.#deps.db.oAuthConnection.updateMany({ where: { id, sealedGrant }, data });
  }
}

/** Outlasts a short outage of the database. */
const STORING = { retries: 6, minTimeout: 250 };

function hasCome(time: number | undefined): boolean {
  return time !== undefined && Date.now() >= time;
}

function signInAgain(who: string, reason: string | null): CallProblem {
  return new CallProblem(
    `${who} needs an admin to sign in again, on the Tools page. ${reason ?? ''}`.trim(),
    TOOLS_PAGE,
  );
}
