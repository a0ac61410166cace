import { PASSWORD_LENGTH } from '@signalbox/contracts/accounts';
import { betterAuth } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import type { Platform } from '../../platform/platform.ts';

export type AuthDeps = Pick<Platform, 'db' | 'secrets' | 'settings' | 'log' | 'publicUrl'>;

export type Auth = ReturnType<typeof createAuth>;

/**
 * better-auth keeps passwords and sessions. Its own HTTP routes are not mounted, so nobody can sign up through them,
 * and the origin checks and rate limits are the ones that all our routes have.
 */
export function createAuth({ db, secrets, settings, log, publicUrl }: AuthDeps) {
  return betterAuth({
    baseURL: publicUrl(),
    secret: secrets.derive('sessions').toString('hex'),
    database: prismaAdapter(db, { provider: 'postgresql' }),
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    user: { additionalFields: { role: { type: 'string', input: false } } },
    advanced: { cookiePrefix: 'signalbox', useSecureCookies: settings.publicUrl?.startsWith('https:') ?? false },
    telemetry: { enabled: false },
    logger: { log: (_level, message) => log.debug(message) },
  });
}
