import { verifyPassword } from 'better-auth/crypto';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';

/** Someone's account at an OpenID Connect provider, in better-auth's terms. */
export interface ProviderAccount {
  /** The issuer, as an id means nothing at another. */
  providerId: string;
  accountId: string;
}

/** better-auth keeps a password as an account at this provider. */
export const PASSWORD_PROVIDER = 'credential';

function passwordAccountOf(userId: string): ProviderAccount {
  return { providerId: PASSWORD_PROVIDER, accountId: userId };
}

export async function hasPassword(db: Transaction, userId: string): Promise<boolean> {
  return (await db.account.count({ where: passwordAccountOf(userId) })) > 0;
}

export async function checkPassword(db: Transaction, userId: string, password: string): Promise<void> {
  const hash = (await db.account.findFirst({ where: passwordAccountOf(userId) }))?.password;
  if (hash && (await verifyPassword({ hash, password }))) return;
  throw new ApiError(400, 'The password is wrong.', { code: 'wrong-password', field: 'password' });
}

export async function setPassword(tx: Transaction, userId: string, hash: string): Promise<void> {
  const account = passwordAccountOf(userId);
  await tx.account.upsert({
    where: { providerId_accountId: account },
    create: { ...account, userId, password: hash },
    update: { password: hash },
  });
  await endOtherWaysIn(tx, userId);
}

/** Ends what was got with someone's earlier credentials: sessions, sign-ins under way and a reset link. */
export async function endOtherWaysIn(db: Transaction, userId: string, keptSessionId?: string): Promise<void> {
  await db.pendingSignIn.deleteMany({ where: { userId } });
  await db.passwordReset.deleteMany({ where: { userId } });
  await db.session.deleteMany({ where: { userId, id: { not: keptSessionId } } });
}

export async function hasTwoStep(db: Transaction, userId: string): Promise<boolean> {
  return (await db.twoStep.count({ where: { userId, confirmed: true } })) > 0;
}
