import {
  createdInvitationSchema,
  type Invitation,
  invitationSchema,
  invitationsSchema,
  joinSchema,
  newInvitationSchema,
  type Person,
  sessionSchema,
} from '@signalbox/contracts/accounts';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { hashPassword } from 'better-auth/crypto';
import { z } from 'zod';
import { personOf, type SignedIn } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Invitation as Row } from '../../platform/database/generated/client.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams } from '../../platform/http/params.ts';
import { hashOf, newToken } from '../../platform/secrets/tokens.ts';
import type { AccountDeps } from './deps.ts';
import { createPerson, lockPeople, PERSON } from './people.ts';
import { SIGN_IN_RATE } from './session-routes.ts';

const DAY_MS = 86_400_000;

export function invitationRoutes(app: App, deps: AccountDeps): void {
  const { db } = deps;
  const config = { access: 'admin' } as const;

  app.get('/api/invitations', { config, schema: { response: { 200: invitationsSchema } } }, async () => {
    const rows = await db.invitation.findMany({ orderBy: { email: 'asc' }, include: { issuer: { select: PERSON } } });
    return { invitations: rows.map((row) => ({ ...present(row), issuer: row.issuer })) };
  });

  app.post(
    '/api/invitations',
    { config, schema: { body: newInvitationSchema, response: { 201: createdInvitationSchema } } },
    async (request, reply) => {
      const { email, role } = request.body;
      if (await db.user.count({ where: { email } })) {
        throw new ApiError(409, `${email} already has an account.`, { field: 'email' });
      }
      const actor = personOf(request);
      const { token, hash } = newToken();
      const data = {
        email,
        role,
        tokenHash: hash,
        issuerId: actor.id,
        expiresAt: new Date(Date.now() + SERVER_LIMITS.invitationDays * DAY_MS),
      };
      const row = await db.$transaction(async (tx) => {
        // A demotion that came since this request was let in would miss the invitation.
        await lockPeople(tx);
        if (!(await tx.user.count({ where: { id: actor.id, role: 'admin' } }))) {
          throw new ApiError(403, 'This needs an admin.');
        }
        await recordAudit(tx, { actor, action: 'person.invited', subject: email, details: { role } });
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

  joinRoutes(app, deps);
}

/** An invitation is its issuer's word, and ends when they stop being an admin. */
export async function withdrawInvitationsOf(tx: Transaction, issuer: Person, actor: SignedIn): Promise<void> {
  const where = { issuerId: issuer.id };
  const details = { reason: `Its issuer, ${issuer.email}, is not an admin any more` };
  for (const { email } of await tx.invitation.findMany({ where })) {
    await recordAudit(tx, { actor, action: 'person.invitation-withdrawn', subject: email, details });
  }
  await tx.invitation.deleteMany({ where });
}

function joinRoutes(app: App, { db, sessions }: AccountDeps): void {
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
        await lockPeople(tx);
        await findInvitation(tx, request.params.token);
        await tx.invitation.delete({ where: { tokenHash } });
        const { id } = await createPerson(tx, { name, email, role }, { passwordHash });
        const actor = { kind: 'person', id, name, email } as const;
        await recordAudit(tx, { actor, action: 'person.joined', subject: email, subjectId: id, details: { role } });
      });
      return sessions.signIn({ email, password }, reply);
    },
  );
}

async function findInvitation(db: Transaction, token: string): Promise<Row> {
  const row = await db.invitation.findUnique({ where: { tokenHash: hashOf(token), expiresAt: { gt: new Date() } } });
  if (!row)
    throw new ApiError(404, 'This invitation has been used, withdrawn or has expired. Ask an admin for a new one.');
  return row;
}

function present({ id, email, role, expiresAt }: Row): Invitation {
  return { id, email, role, expiresAt: expiresAt.toISOString() };
}
