import type { Session } from '@signalbox/contracts/accounts';
import type { FastifyReply } from 'fastify';
import { recordAudit } from '../../platform/audit/audit.ts';
import { hasTwoStep } from '../accounts/credentials.ts';
import { holdSignIn, type Pending } from '../accounts/pending-sign-ins.ts';
import { about, actorOf } from '../accounts/people.ts';
import type { SignInDeps } from './deps.ts';

type SigningIn = Omit<Pending, 'needs'>;

export async function afterFirstStep(deps: SignInDeps, signingIn: SigningIn, reply: FastifyReply): Promise<Session> {
  const needsCode = await hasTwoStep(deps.db, signingIn.person.id);
  return needsCode ? holdSignIn(deps, { ...signingIn, needs: 'code' }, reply) : afterLastStep(deps, signingIn, reply);
}

export async function afterLastStep(
  { db, sessions }: SignInDeps,
  { person, link }: SigningIn,
  reply: FastifyReply,
): Promise<Session> {
  if (link) {
    await db.$transaction(async (tx) => {
      const { providerId } = link;
      await tx.account.deleteMany({ where: { userId: person.id, providerId } });
      await tx.account.create({ data: { userId: person.id, ...link } });
      await recordAudit(tx, {
        actor: actorOf(person),
        action: 'person.provider-linked',
        ...about(person),
        details: { provider: providerId },
      });
    });
  }
  return sessions.start(person, reply);
}
