import { type Person, sessionSchema } from '@signalbox/contracts/accounts';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { newPasswordSchema, resetLinkSchema, resetRequestSchema } from '@signalbox/contracts/sign-in';
import { hashPassword } from 'better-auth/crypto';
import { z } from 'zod';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { setPassword } from '../accounts/credentials.ts';
import { about, actorOf, PERSON } from '../accounts/people.ts';
import { SIGN_IN_RATE } from '../accounts/session-routes.ts';
import type { SignInDeps } from './deps.ts';
import { afterFirstStep } from './finish-sign-in.ts';
import type { ResetMailer } from './reset-mailer.ts';

export function resetRoutes(app: App, deps: SignInDeps, mailer: ResetMailer | undefined): void {
  const { db, access } = deps;
  const config = { access: 'anyone', rateLimit: SIGN_IN_RATE } as const;
  const params = z.object({ token: z.string() });

  app.post('/api/password-resets', { config, schema: { body: resetRequestSchema } }, ({ body }, reply) => {
    if (!mailer) throw new ApiError(409, 'This installation sends no e-mail. Ask an admin for a new password.');
    mailer.ask(body.email);
    return reply.status(202).send();
  });

  app.get(
    '/api/password-resets/:token',
    { config, schema: { params, response: { 200: resetLinkSchema } } },
    (request) => ownerOf(db, request.params.token),
  );

  app.post(
    '/api/password-resets/:token',
    { config, schema: { params, body: newPasswordSchema, response: { 200: sessionSchema } } },
    async (request, reply) => {
      const { token } = request.params;
      const person = await ownerOf(db, token);
      const hash = await hashPassword(request.body.password);
      await db.$transaction(async (tx) => {
        const { count } = await tx.passwordReset.deleteMany({ where: { tokenHash: hashOf(token) } });
        if (count === 0) deadLink();
        await setPassword(tx, person.id, hash);
        await recordAudit(tx, { actor: actorOf(person), action: 'person.password-reset', ...about(person) });
      });
      access.changed();
      return afterFirstStep(deps, { person }, reply);
    },
  );
}

async function ownerOf(db: Transaction, token: string): Promise<Person> {
  const sentAt = { gt: new Date(Date.now() - SERVER_LIMITS.resetLinkMinutes * 60_000) };
  const where = { passwordReset: { tokenHash: hashOf(token), sentAt } };
  return (await db.user.findFirst({ where, select: PERSON })) ?? deadLink();
}

function deadLink(): never {
  throw new ApiError(
    404,
    'It has been used, has expired, or a newer one was sent. Ask for another on the sign-in page.',
  );
}
