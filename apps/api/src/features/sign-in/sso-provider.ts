import { betterAuth } from 'better-auth';
import { createAuthEndpoint, parseGenericState } from 'better-auth/api';
import type { OAuthProvider } from 'better-auth/oauth2';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { type AuthDeps, commonAuthOptions, cookieOf, passCookies } from '../accounts/auth.ts';
import type { ProviderAccount } from '../accounts/credentials.ts';
import { SsoRefused } from './sso-refused.ts';
import { type SsoSettings, withoutEndSlash } from './sso-settings.ts';

export const SSO_CALLBACK_PATH = '/api/sso/callback';

const PROVIDER = 'oidc';
const ANSWER_SECONDS = 10;

/** What a provider adds to the address that it sends someone back to. */
export const callbackSchema = z.object({
  code: z.string().optional(),
  state: z.string().default(''),
  iss: z.string().optional(),
  error: z.string().optional(),
  error_description: z.string().optional(),
});
type Callback = z.infer<typeof callbackSchema>;

/** Who the provider says someone is. */
export interface Identity {
  account: ProviderAccount;
  email: string;
  isVerified: boolean;
  name?: string;
}

const takeState = createAuthEndpoint.serverOnly({ method: 'POST', body: z.object({ state: z.string() }) }, (call) =>
  parseGenericState(call, call.body.state),
);

/**
 * Speaks OpenID Connect through better-auth: discovery, state, PKCE, the nonce and the ID token's signature.
 * It stores nothing, since who gets in is for `admit` to say.
 */
export class SsoProvider {
  readonly #deps: AuthDeps;
  readonly #settings: SsoSettings;
  #client?: ReturnType<typeof discover>;

  constructor(deps: AuthDeps, settings: SsoSettings) {
    this.#deps = deps;
    this.#settings = settings;
  }

  /** Gives the address of the provider's sign-in page. */
  async begin(returnTo: string, reply: FastifyReply): Promise<string> {
    const { api } = await this.#connect();
    const { headers, response } = await api.signInSocial({
      body: { provider: PROVIDER, callbackURL: returnTo },
      returnHeaders: true,
    });
    passCookies(headers, reply);
    return z.string().parse(response.url);
  }

  async finish(callback: Callback, reply: FastifyReply): Promise<{ identity: Identity; returnTo: string }> {
    const { api, provider } = await this.#connect();
    const { headers, response: begun } = await api
      .takeState({ body: callback, headers: cookieOf(reply.request.headers), returnHeaders: true })
      .catch(() => Promise.reject(new SsoRefused('expired')));
    passCookies(headers, reply);
    const { code, iss, error, error_description } = callback;
    if (error === 'access_denied') throw new SsoRefused('denied');
    if (!code) throw new SsoRefused('failed', { error, error_description });
    if (iss && iss !== provider.issuer) throw new SsoRefused('failed', `The answer came from ${iss}`);
    const identity = await inTime(this.#identify(provider, code, begun)).catch((cause) =>
      Promise.reject(new SsoRefused('failed', cause)),
    );
    return { identity, returnTo: begun.callbackURL };
  }

  async #identify(
    provider: OAuthProvider,
    code: string,
    { codeVerifier, idTokenNonce }: { codeVerifier: string; idTokenNonce?: string },
  ): Promise<Identity> {
    const tokens = await provider.validateAuthorizationCode({
      code,
      codeVerifier,
      redirectURI: redirectUriOf(this.#deps),
    });
    const signed = tokens?.idToken && (await provider.getUserInfo({ ...tokens, expectedIdTokenNonce: idTokenNonce }));
    if (!signed) throw new Error('The provider gave no valid ID token, or no user info that matches it');
    const { sub, email_verified, xms_edov } = claimsSchema.parse(signed.data);
    // Some providers put the address in the ID token, and say only in their user info whether it is verified.
    const more = email_verified === undefined && (await provider.getUserInfo({ accessToken: tokens.accessToken }));
    const { user } = more && claimsSchema.parse(more.data).sub === sub && more.user.emailVerified ? more : signed;
    return {
      account: { providerId: this.#settings.issuer, accountId: sub },
      email: user.email ?? '',
      isVerified: user.emailVerified || (email_verified === undefined && xms_edov === true),
      name: user.name,
    };
  }

  /** On first use, and again after a failure, so that a provider that is down holds up nothing else. */
  #connect(): ReturnType<typeof discover> {
    this.#client ??= inTime(discover(this.#deps, this.#settings)).catch((cause) => {
      this.#client = undefined;
      throw new SsoRefused('unreachable', cause);
    });
    return this.#client;
  }
}

const claimsSchema = z.object({
  sub: z.string().min(1),
  email_verified: z.unknown().optional(),
  /** Microsoft Entra ID's word for it: the owner of the address's domain is verified. */
  xms_edov: z.unknown().optional(),
});

async function discover(deps: AuthDeps, { issuer, clientId, clientSecret }: SsoSettings) {
  const discoveryUrl = `${issuer}/.well-known/openid-configuration`;
  const oidc = genericOAuth({
    config: [
      {
        providerId: PROVIDER,
        discoveryUrl,
        clientId,
        clientSecret,
        authentication: 'basic',
        redirectURI: redirectUriOf(deps),
        scopes: ['openid', 'email', 'profile'],
        requireIdTokenVerification: true,
      },
    ],
  });
  const auth = betterAuth({
    ...commonAuthOptions(deps),
    account: { storeStateStrategy: 'cookie' },
    logger: { log: (_level, message) => deps.log.warn(message) },
    plugins: [oidc, { id: 'take-state', endpoints: { takeState } }],
  });
  const [provider] = (await auth.$context).socialProviders;
  if (!provider?.issuer) throw new Error(`${discoveryUrl} could not be read`);
  if (withoutEndSlash(provider.issuer) !== issuer)
    throw new Error(`The provider's issuer is ${provider.issuer}, not ${issuer}`);
  return { api: auth.api, provider };
}

function redirectUriOf({ publicUrl }: AuthDeps): string {
  return publicUrl() + SSO_CALLBACK_PATH;
}

/** better-auth's requests take no signal, so a late one is left to end by itself. */
function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, ANSWER_SECONDS * 1000, new Error(`No answer in ${ANSWER_SECONDS} seconds`));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
