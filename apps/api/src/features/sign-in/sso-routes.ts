import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { recordAudit, SIGNALBOX } from '../../platform/audit/audit.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { holdSignIn } from '../accounts/pending-sign-ins.ts';
import { admit } from './admit.ts';
import type { SignInDeps } from './deps.ts';
import { afterFirstStep } from './finish-sign-in.ts';
import { callbackSchema, type Identity, SSO_CALLBACK_PATH, SsoProvider } from './sso-provider.ts';
import { SsoRefused } from './sso-refused.ts';
import type { SsoSettings } from './sso-settings.ts';

export const SSO_START_PATH = '/api/sso/start';

/** It travels in a cookie, which holds 4 kB. */
const MAX_RETURN_LENGTH = 1000;

export function ssoRoutes(app: App, deps: SignInDeps, settings: SsoSettings | undefined): void {
  const { log, publicUrl } = deps;
  const config = { access: 'anyone' } as const;
  const sso = settings && { settings, provider: new SsoProvider(deps, settings) };

  /** The browser itself comes to these routes, so it is sent on to a page whatever happens. */
  async function sendOn(reply: FastifyReply, destination: Promise<string>): Promise<FastifyReply> {
    const url = await destination.catch((error) => {
      if (!(error instanceof SsoRefused)) throw error;
      const { reason, cause } = error;
      if (cause) log.warn({ err: cause, reason }, 'Single sign-on failed');
      return `${publicUrl()}/sso/${reason}`;
    });
    return reply.redirect(url);
  }

  app.get(
    SSO_START_PATH,
    { config, schema: { querystring: z.object({ next: z.string().default('/') }) } },
    ({ query }, reply) => sendOn(reply, (sso ?? notSetUp()).provider.begin(ownPage(query.next, publicUrl()), reply)),
  );

  app.get(SSO_CALLBACK_PATH, { config, schema: { querystring: callbackSchema } }, ({ query }, reply) => {
    const { provider, settings } = sso ?? notSetUp();
    const signedIn = provider.finish(query, reply).then(async ({ identity, returnTo }) => {
      await signIn(deps, identity, settings, reply);
      return returnTo;
    });
    return sendOn(reply, signedIn);
  });
}

async function signIn(deps: SignInDeps, identity: Identity, settings: SsoSettings, reply: FastifyReply): Promise<void> {
  const { db } = deps;
  const { person, isLinked } = await db
    .$transaction((tx) => admit(tx, identity, settings))
    .catch(async (error) => {
      if (error instanceof SsoRefused) {
        const subject = identity.email.slice(0, 254) || 'No address';
        const details = { reason: error.reason, provider: settings.issuer };
        await recordAudit(db, { actor: SIGNALBOX, action: 'person.sign-in-refused', subject, details });
      }
      throw error;
    });
  if (isLinked) await afterFirstStep(deps, { person }, reply);
  else await holdSignIn(deps, { person, needs: 'password', link: identity.account }, reply);
}

function ownPage(path: string, origin: string): string {
  const url = URL.parse(path, origin);
  return url?.href.startsWith(`${origin}/`) && url.href.length <= MAX_RETURN_LENGTH ? url.href : `${origin}/`;
}

function notSetUp(): never {
  throw new ApiError(404, 'Single sign-on is not set up here.');
}
