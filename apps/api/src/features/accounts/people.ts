import { randomUUID } from 'node:crypto';
import type { Person } from '@signalbox/contracts/accounts';
import type { Actor } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import { PASSWORD_PROVIDER, type ProviderAccount } from './credentials.ts';

export const PERSON = { id: true, name: true, email: true, role: true } as const;

/** Makes changes to who is an admin take turns, so that two at once can't both be the first, or leave none. */
export async function lockPeople(tx: Transaction): Promise<void> {
  await tx.$executeRaw`lock table users in share row exclusive mode`;
}

/** The rows that better-auth's own sign-up writes, but inside the transaction that allows them. */
export async function createPerson(
  tx: Transaction,
  person: Omit<Person, 'id'>,
  credential: { passwordHash: string } | ProviderAccount,
): Promise<Person> {
  const id = randomUUID();
  const account =
    'passwordHash' in credential
      ? { providerId: PASSWORD_PROVIDER, accountId: id, password: credential.passwordHash }
      : credential;
  await tx.removedPerson.deleteMany({ where: { email: person.email } });
  return tx.user.create({ data: { ...person, id, accounts: { create: account } }, select: PERSON });
}

/** Notes who they were, or single sign-on would give them a new account at their next visit. */
export async function removePerson(tx: Transaction, { id, email }: Person): Promise<void> {
  const { accounts } = await tx.user.delete({ where: { id }, include: { accounts: true } });
  const accountIds = accounts.filter(({ providerId }) => providerId !== PASSWORD_PROVIDER).map(fullIdOf);
  await tx.removedPerson.upsert({ where: { email }, create: { email, accountIds }, update: { accountIds } });
}

export async function wasRemoved(tx: Transaction, email: string, account: ProviderAccount): Promise<boolean> {
  return (await tx.removedPerson.count({ where: { OR: [{ email }, { accountIds: { has: fullIdOf(account) } }] } })) > 0;
}

function fullIdOf({ providerId, accountId }: ProviderAccount): string {
  return `${providerId} ${accountId}`;
}

/** For an audit entry about a person. */
export function about({ id, email }: Pick<Person, 'id' | 'email'>): { subject: string; subjectId: string } {
  return { subject: email, subjectId: id };
}

export function actorOf({ id, name, email }: Person): Actor {
  return { kind: 'person', id, name, email };
}

/** Finds someone whose role is about to change or end, unless that would leave the installation with no admin. */
export async function findDemotable(tx: Transaction, id: string): Promise<Person> {
  await lockPeople(tx);
  const person = (await tx.user.findUnique({ where: { id }, select: PERSON })) ?? notFound('person');
  if (person.role === 'admin' && (await tx.user.count({ where: { role: 'admin' } })) === 1) {
    throw new ApiError(409, 'This is the only admin. Make someone else an admin first.', { code: 'last-admin' });
  }
  return person;
}
