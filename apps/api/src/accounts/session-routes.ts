import { passwordChangeSchema, sessionSchema, setupSchema, signInSchema } from '@signalbox/contracts/accounts';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { hashPassword } from 'better-auth/crypto';
import { personOf } from '../access/caller.ts';
import { recordAudit } from '../audit/audit.ts';
import type { App, Context } from '../context.ts';
import { ApiError } from '../http/api-error.ts';
import { createPerson, lockPeople } from './people.ts';

export const SIGN_IN_RATE = { max: SERVER_LIMITS.signInsPerMinute };

export function sessionRoutes(app: App, { db, sessions }: Context): void {
  const response = { 200: sessionSchema };
  const config = { access: 'anyone', rateLimit: SIGN_IN_RATE } as const;

  app.get('/api/session', { config: { access: 'anyone' }, schema: { response } }, async ({ headers }, reply) => {
    const person = (await sessions.personOf(headers, reply)) ?? null;
    return { person, needsSetup: !person && (await db.user.count()) === 0 };
  });

  app.post('/api/session', { config, schema: { body: signInSchema, response } }, ({ body }, reply) =>
    sessions.signIn(body, reply),
  );

  app.delete('/api/session', { config: { access: 'anyone' } }, async (_request, reply) => {
    await sessions.signOut(reply);
    return reply.status(204).send();
  });

  app.put(
    '/api/session/password',
    { config: { ...config, access: 'tester' }, schema: { body: passwordChangeSchema } },
    async (request, reply) => {
      const actor = personOf(request);
      await sessions.changePassword(request.body, reply);
      await recordAudit(db, { actor, action: 'person.password-changed', subject: actor.email, subjectId: actor.id });
      return reply.status(204).send();
    },
  );

  app.post('/api/setup', { config, schema: { body: setupSchema, response } }, async ({ body }, reply) => {
    const { name, email, password } = body;
    const passwordHash = await hashPassword(password);
    await db.$transaction(async (tx) => {
      await lockPeople(tx);
      if (await tx.user.count()) throw new ApiError(409, 'Signalbox is set up already. Ask an admin to invite you.');
      const { id, role } = await createPerson(tx, { name, email, role: 'admin' }, passwordHash);
      const actor = { kind: 'person', id, name } as const;
      await recordAudit(tx, { actor, action: 'person.joined', subject: email, subjectId: id, details: { role } });
    });
    return sessions.signIn({ email, password }, reply);
  });
}
