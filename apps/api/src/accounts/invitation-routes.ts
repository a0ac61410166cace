import {
  createdInvitationSchema,
  type Invitation,
  invitationSchema,
  invitationsSchema,
  joinSchema,
  newInvitationSchema,
  sessionSchema,
} from '@signalbox/contracts/accounts';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { hashPassword } from 'better-auth/crypto';
import { z } from 'zod';
import { personOf } from '../access/caller.ts';
import { recordAudit } from '../audit/audit.ts';
import type { App, Context } from '../context.ts';
import type { Db } from '../database/database.ts';
import type { Invitation as Row } from '../database/generated/client.ts';
import { ApiError } from '../http/api-error.ts';
import { idParams } from '../http/params.ts';
import { hashOf, newToken } from '../secrets/tokens.ts';
import { createPerson } from './people.ts';
import { SIGN_IN_RATE } from './session-routes.ts';

const DAY_MS = 86_400_000;

export function invitationRoutes(app: App, context: Context): void {
  const { db } = context;
  const config = { access: 'admin' } as const;

  app.get('/api/invitations', { config, schema: { response: { 200: invitationsSchema } } }, async () => ({
    invitations: (await db.invitation.findMany({ orderBy: { email: 'asc' } })).map(present),
  }));

  app.post(
    '/api/invitations',
    { config, schema: { body: newInvitationSchema, response: { 201: createdInvitationSchema } } },
    async (request, reply) => {
      const { email, role } = request.body;
      if (await db.user.count({ where: { email } })) {
        throw new ApiError(409, `${email} already has an account.`, { field: 'email' });
      }
      const { token, hash } = newToken();
      const data = {
        email,
        role,
        tokenHash: hash,
        expiresAt: new Date(Date.now() + SERVER_LIMITS.invitationDays * DAY_MS),
      };
      const row = await db.$transaction(async (tx) => {
        await recordAudit(tx, {
          actor: personOf(request),
          action: 'person.invited',
          subject: email,
          details: { role },
        });
        return tx.invitation.upsert({ where: { email }, create: data, update: data });
      });
      return reply.status(201).send({ ...present(row), token });
    },
  );

  app.delete('/api/invitations/:id', { config, schema: { params: idParams } }, async (request, reply) => {
    await db.$transaction(async (tx) => {
      const { email } = await tx.invitation.delete({ where: request.params });
      await recordAudit(tx, { actor: personOf(request), action: 'person.invitation-withdrawn', subject: email });
    });
    return reply.status(204).send();
  });

  joinRoutes(app, context);
}

function joinRoutes(app: App, { db, sessions }: Context): void {
  const config = { access: 'anyone', rateLimit: SIGN_IN_RATE } as const;
  const params = z.object({ token: z.string() });

  app.get('/api/join/:token', { config, schema: { params, response: { 200: invitationSchema } } }, async (request) =>
    present(await findInvitation(db, request.params.token)),
  );

  app.post(
    '/api/join/:token',
    { config, schema: { params, body: joinSchema, response: { 200: sessionSchema } } },
    async (request, reply) => {
      const { name, password } = request.body;
      const { tokenHash, email, role } = await findInvitation(db, request.params.token);
      const passwordHash = await hashPassword(password);
      await db.$transaction(async (tx) => {
        await tx.invitation.delete({ where: { tokenHash } });
        const { id } = await createPerson(tx, { name, email, role }, passwordHash);
        const actor = { kind: 'person', id, name } as const;
        await recordAudit(tx, { actor, action: 'person.joined', subject: email, subjectId: id, details: { role } });
      });
      return sessions.signIn({ email, password }, reply);
    },
  );
}

async function findInvitation(db: Db, token: string): Promise<Row> {
  const row = await db.invitation.findUnique({ where: { tokenHash: hashOf(token), expiresAt: { gt: new Date() } } });
  if (!row)
    throw new ApiError(404, 'This invitation has been used, withdrawn or has expired. Ask an admin for a new one.');
  return row;
}

function present({ id, email, role, expiresAt }: Row): Invitation {
  return { id, email, role, expiresAt: expiresAt.toISOString() };
}
