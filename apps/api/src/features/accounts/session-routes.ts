import { passwordChangeSchema, sessionSchema, signInSchema } from '@signalbox/contracts/accounts';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { ACCESS_CHANGED } from '../../platform/access/access.ts';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { App } from '../../platform/http/app.ts';
import { RECONNECTED } from '../../platform/pubsub/topic.ts';
import type { AccountDeps } from './deps.ts';
import { isLocalRequest } from './local-request.ts';
import { findPending, sessionWhile } from './pending-sign-ins.ts';

export const SIGN_IN_RATE = { max: SERVER_LIMITS.signInsPerMinute };

export function sessionRoutes(app: App, { db, pubsub, sessions }: AccountDeps): void {
  const response = { 200: sessionSchema };
  const config = { access: 'anyone', rateLimit: SIGN_IN_RATE } as const;

  app.get('/api/session', { config: { access: 'anyone' }, schema: { response } }, async (request, reply) => {
    const person = (await sessions.personOf(request.headers, reply)) ?? null;
    const pending = !person && (await findPending(db, request.headers));
    if (pending) return sessionWhile(pending);
    const needsSetup = !person && (await db.user.count()) === 0;
    return { person, needsSetup, ...(needsSetup && !isLocalRequest(request) && { needsSetupLink: true }) };
  });

  // It says only that someone's access has changed. Each page then asks about its own.
  app.get('/api/session/changes', { websocket: true, config: { access: 'tester' } }, (socket) => {
    const tell = (): void => socket.send(JSON.stringify({ type: 'access-changed' }));
    for (const topic of [ACCESS_CHANGED, RECONNECTED]) socket.on('close', pubsub.subscribe(topic, tell));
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
}
