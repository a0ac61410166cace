import { startOAuthServer, type TestOAuthServer } from './oauth-server.ts';

export interface Claims {
  sub: string;
  email?: string;
  email_verified?: boolean;
  xms_edov?: boolean;
  name?: string;
}

export interface TestIdentityProvider {
  server: TestOAuthServer;
  /** Says who signs in next. */
  beSomeone(claims: Claims): void;
  /** Registers the Signalbox at this address, and gives the settings for it. */
  settingsFor(url: string): Promise<Record<string, string>>;
}

/** A real OpenID provider. Its ID tokens hold the address, and only its user info says whether that is verified. */
export async function startIdentityProvider(): Promise<TestIdentityProvider> {
  const people = new Map<string, Claims>();
  const server = await startOAuthServer({
    claims: { email: ['email', 'email_verified', 'xms_edov'], profile: ['name'] },
    conformIdTokenClaims: false,
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: (use) => ({ sub, ...people.get(sub), ...(use === 'id_token' && { email_verified: undefined }) }),
    }),
  });
  return {
    server,
    beSomeone(claims) {
      people.set(claims.sub, claims);
      server.accountId = claims.sub;
    },
    async settingsFor(url) {
      const { clientId, clientSecret } = await server.addClient(`${url}/api/sso/callback`);
      return {
        SIGNALBOX_OIDC_ISSUER: server.url,
        SIGNALBOX_OIDC_CLIENT_ID: clientId,
        SIGNALBOX_OIDC_CLIENT_SECRET: clientSecret,
      };
    },
  };
}
