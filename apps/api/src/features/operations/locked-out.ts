import { randomBytes } from 'node:crypto';
import type { Person } from '@signalbox/contracts/accounts';
import { hashPassword } from 'better-auth/crypto';
import { recordAudit } from '../../platform/audit/audit.ts';
import { openDatabase, type Transaction } from '../../platform/database/database.ts';
import type { Environment } from '../../platform/settings/parse-settings.ts';
import { StartupError } from '../../platform/settings/startup-error.ts';
import { hasTwoStep, setPassword } from '../accounts/credentials.ts';
import { about, PERSON } from '../accounts/people.ts';
import { turnOffTwoStep } from '../sign-in/two-step.ts';
import { settingsOfExisting } from './existing-database.ts';

/** Gives the person a random password, and ends their sessions. Two-step sign-in stays as it is. */
export async function resetPassword(
  env: Environment,
  address: string,
): Promise<{ password: string; needsCode: boolean }> {
  const password = randomBytes(15).toString('base64url');
  const hash = await hashPassword(password);
  return changePerson(env, address, async (tx, person) => {
    await setPassword(tx, person.id, hash);
    const actor = { kind: 'system', name: 'signalbox reset-password' } as const;
    await recordAudit(tx, { actor, action: 'person.password-reset', ...about(person) });
    return { password, needsCode: await hasTwoStep(tx, person.id) };
  });
}

/** Turns two-step sign-in off, and says whether it was on. */
export function resetTwoStep(env: Environment, address: string): Promise<boolean> {
  return changePerson(env, address, (tx, person) =>
    turnOffTwoStep(tx, person, { kind: 'system', name: 'signalbox reset-two-step' }),
  );
}

async function changePerson<Result>(
  env: Environment,
  address: string,
  change: (tx: Transaction, person: Person) => Promise<Result>,
): Promise<Result> {
  const email = address.trim().toLowerCase();
  const { db, close } = await openDatabase(settingsOfExisting(env));
  return db
    .$transaction(async (tx) => {
      const person = await tx.user.findUnique({ where: { email }, select: PERSON });
      if (person) return change(tx, person);
      const admins = (await tx.user.findMany({ where: { role: 'admin' } })).map((admin) => admin.email);
      throw new StartupError(`Nobody has the address ${email}. The admins are: ${admins.join(', ') || 'none yet'}.`);
    })
    .finally(close);
}
