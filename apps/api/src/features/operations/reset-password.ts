import { randomBytes } from 'node:crypto';
import { hashPassword } from 'better-auth/crypto';
import { recordAudit } from '../../platform/audit/audit.ts';
import { openDatabase } from '../../platform/database/database.ts';
import type { Environment } from '../../platform/settings/parse-settings.ts';
import { StartupError } from '../../platform/settings/startup-error.ts';
import { settingsOfExisting } from './existing-database.ts';

/** Gives the person a random password, which it returns, and ends their sessions. */
export async function resetPassword(env: Environment, address: string): Promise<string> {
  const email = address.trim().toLowerCase();
  const password = randomBytes(15).toString('base64url');
  const hash = await hashPassword(password);
  const { db, close } = await openDatabase(settingsOfExisting(env));
  await db
    .$transaction(async (tx) => {
      const person = await tx.user.findUnique({ where: { email } });
      if (!person) {
        const admins = (await tx.user.findMany({ where: { role: 'admin' } })).map((admin) => admin.email);
        throw new StartupError(`Nobody has the address ${email}. The admins are: ${admins.join(', ') || 'none yet'}.`);
      }
      await tx.account.updateMany({ where: { userId: person.id }, data: { password: hash } });
      await tx.session.deleteMany({ where: { userId: person.id } });
      const actor = { kind: 'system', name: 'signalbox reset-password' } as const;
      await recordAudit(tx, { actor, action: 'person.password-reset', subject: email, subjectId: person.id });
    })
    .finally(close);
  return password;
}
