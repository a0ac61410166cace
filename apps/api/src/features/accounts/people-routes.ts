import { peopleSchema, personSchema, roleChangeSchema } from '@signalbox/contracts/accounts';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams as params } from '../../platform/http/params.ts';
import type { AccountDeps } from './deps.ts';
import { withdrawInvitationsOf } from './invitation-routes.ts';
import { findDemotable, PERSON, removePerson } from './people.ts';

export function peopleRoutes(app: App, { db, access }: AccountDeps): void {
  const config = { access: 'admin' } as const;

  app.get('/api/people', { config: { access: 'tester' }, schema: { response: { 200: peopleSchema } } }, async () => ({
    people: await db.user.findMany({ select: PERSON, orderBy: { name: 'asc' } }),
  }));

  app.patch(
    '/api/people/:id',
    { config, schema: { params, body: roleChangeSchema, response: { 200: personSchema } } },
    async (request) => {
      const { id } = request.params;
      const { role } = request.body;
      const person = await db.$transaction(async (tx) => {
        const before = role === 'admin' ? await tx.user.findUnique({ where: { id } }) : await findDemotable(tx, id);
        if (!before) return notFound('person');
        if (role !== 'admin') await withdrawInvitationsOf(tx, before, personOf(request));
        const { email, role: from } = before;
        const details = { from, to: role };
        await recordAudit(tx, {
          actor: personOf(request),
          action: 'person.role-changed',
          subject: email,
          subjectId: id,
          details,
        });
        return tx.user.update({ where: { id }, data: { role }, select: PERSON });
      });
      access.changed();
      return person;
    },
  );

  app.delete('/api/people/:id', { config, schema: { params } }, async (request, reply) => {
    await db.$transaction(async (tx) => {
      const person = await findDemotable(tx, request.params.id);
      const { id, email } = person;
      await withdrawInvitationsOf(tx, person, personOf(request));
      await removePerson(tx, person);
      await recordAudit(tx, { actor: personOf(request), action: 'person.removed', subject: email, subjectId: id });
    });
    access.changed();
    return reply.status(204).send();
  });
}
