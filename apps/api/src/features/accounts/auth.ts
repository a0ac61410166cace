import type { IncomingHttpHeaders } from 'node:http';
import { PASSWORD_LENGTH } from '@signalbox/contracts/accounts';
import { type BetterAuthOptions, betterAuth } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { fromNodeHeaders } from 'better-auth/node';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { notFound } from '../../platform/http/api-error.ts';
import type { Platform } from '../../platform/platform.ts';

export type AuthDeps = Pick<Platform, 'db' | 'secrets' | 'settings' | 'log' | 'publicUrl'>;

export type Auth = ReturnType<typeof createAuth>;

/** For someone who has proved who they are in another way than by a password alone. */
const startSession = createAuthEndpoint.serverOnly(
  { method: 'POST', body: z.object({ userId: z.string() }) },
  async (call) => {
    const { internalAdapter } = call.context;
    const user = (await internalAdapter.findUserById(call.body.userId)) ?? notFound('person');
    await setSessionCookie(call, { session: await internalAdapter.createSession(user.id), user });
  },
);

/**
 * better-auth keeps passwords and sessions. Its own HTTP routes are not mounted, so nobody can sign up through them,
 * and the origin checks and rate limits are the ones that all our routes have.
 */
export function createAuth(deps: AuthDeps) {
  return betterAuth({
    ...commonAuthOptions(deps),
    database: prismaAdapter(deps.db, { provider: 'postgresql' }),
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    user: { additionalFields: { role: { type: 'string', input: false } } },
    plugins: [{ id: 'start-session', endpoints: { startSession } }],
  });
}

export function commonAuthOptions({ secrets, settings, log, publicUrl }: AuthDeps) {
  return {
    baseURL: publicUrl(),
    secret: secrets.derive('sessions').toString('hex'),
    advanced: { cookiePrefix: 'signalbox', useSecureCookies: hasSecureCookies(settings) },
    telemetry: { enabled: false },
    logger: { log: (_level, message) => log.debug(message) },
  } satisfies BetterAuthOptions;
}

export function hasSecureCookies({ publicUrl }: AuthDeps['settings']): boolean {
  return publicUrl?.startsWith('https:') ?? false;
}

export function cookieOf({ cookie }: IncomingHttpHeaders): Headers {
  return fromNodeHeaders({ cookie });
}

export function passCookies(headers: Headers | undefined, reply: FastifyReply): void {
  for (const cookie of headers?.getSetCookie() ?? []) reply.header('set-cookie', cookie);
}
