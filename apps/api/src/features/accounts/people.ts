import { randomUUID } from 'node:crypto';
import type { Person } from '@signalbox/contracts/accounts';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';

export const PERSON = { id: true, name: true, email: true, role: true } as const;

/** Makes changes to who is an admin take turns, so that two at once can't both be the first, or leave none. */
export async function lockPeople(tx: Transaction): Promise<void> {
  await tx.$executeRaw`lock table users in share row exclusive mode`;
}

/** The rows that better-auth's own sign-up writes, but inside the transaction that allows them. */
export function createPerson(tx: Transaction, person: Omit<Person, 'id'>, passwordHash: string): Promise<Person> {
  const id = randomUUID();
  return tx.user.create({
    data: { ...person, id, accounts: { create: { providerId: 'credential', accountId: id, password: passwordHash } } },
    select: PERSON,
  });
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
