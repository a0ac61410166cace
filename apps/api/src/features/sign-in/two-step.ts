import type { Person } from '@signalbox/contracts/accounts';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import type { TwoStepSetup } from '@signalbox/contracts/sign-in';
import { Secret, TOTP } from 'otpauth';
import { type Actor, recordAudit, SIGNALBOX } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { TwoStep } from '../../platform/database/generated/client.ts';
import { ApiError, TooManyError } from '../../platform/http/api-error.ts';
import type { Secrets } from '../../platform/secrets/secrets.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { about, actorOf } from '../accounts/people.ts';
import type { SignInDeps } from './deps.ts';

// better-auth's own plugin asks for a code only after a password, and takes the same code twice.

const BACKUP_CODES = 10;
const FIRST_LOCK_MINUTES = 5;
const LONGEST_LOCK_MINUTES = 24 * 60;
const UNLOCKED = { failures: 0, lockedUntil: null };

export async function beginTwoStep({ db, secrets, publicUrl }: SignInDeps, person: Person): Promise<TwoStepSetup> {
  const totp = new TOTP({ issuer: `Signalbox (${new URL(publicUrl()).hostname})`, label: person.email });
  const secret = totp.secret.base32;
  await db.$transaction(async (tx) => {
    if ((await lockTwoStep(tx, person))?.confirmed) throw new ApiError(409, 'Two-step sign-in is on already.');
    const data = { userId: person.id, sealedSecret: secrets.seal(secret) };
    await tx.twoStep.upsert({ where: { userId: person.id }, create: data, update: data });
  });
  return { secret, uri: totp.toString() };
}

/** Turns it on, and gives the backup codes. */
export function confirmTwoStep({ db, secrets }: SignInDeps, person: Person, code: string): Promise<string[]> {
  return db.$transaction(async (tx) => {
    const row = await lockTwoStep(tx, person);
    if (!row || row.confirmed) throw new ApiError(409, 'This set-up has ended, perhaps in another tab. Start again.');
    const lastPeriod = periodOf(tidy(code), row, secrets);
    if (lastPeriod === undefined) throw wrongCode('That code is wrong. Check that your phone’s clock is right.');
    await tx.twoStep.update({ where: { userId: person.id }, data: { confirmed: true, lastPeriod } });
    await recordAudit(tx, { actor: actorOf(person), action: 'person.two-step-turned-on', ...about(person) });
    return replaceBackupCodes(tx, person);
  });
}

/** Each is 80 random bits, so a quick hash keeps it, and it works even where the installation's secret is lost. */
export async function replaceBackupCodes(tx: Transaction, person: Person): Promise<string[]> {
  const codes = Array.from({ length: BACKUP_CODES }, () => new Secret({ size: 10 }).base32.toLowerCase());
  await tx.twoStep.update({ where: { userId: person.id }, data: { backupHashes: codes.map(hashOf) } });
  return codes.map((code) => code.replace(/.{4}(?!$)/g, '$&-'));
}

/** Says whether it was on. */
export async function turnOffTwoStep(tx: Transaction, person: Person, actor: Actor): Promise<boolean> {
  const { count } = await tx.twoStep.deleteMany({ where: { userId: person.id, confirmed: true } });
  if (count === 0) return false;
  await tx.pendingSignIn.deleteMany({ where: { userId: person.id } });
  await recordAudit(tx, { actor, action: 'person.two-step-turned-off', ...about(person) });
  return true;
}

/** Takes a code from the app or a backup code, once. Throws if it is not good. */
export async function spendCode({ db, secrets }: SignInDeps, person: Person, typed: string): Promise<void> {
  const code = tidy(typed);
  // A refusal is returned, since throwing it would also undo the count of failures.
  const refusal = await db.$transaction(async (tx) => {
    const row = await lockTwoStep(tx, person);
    if (!row?.confirmed) return new ApiError(409, 'Two-step sign-in is off.');
    return /^\d{6}$/.test(code)
      ? spendAppCode(tx, person, row, () => periodOf(code, row, secrets))
      : spendBackupCode(tx, person, row, code);
  });
  if (refusal) throw refusal;
}

async function spendAppCode(
  tx: Transaction,
  person: Person,
  row: TwoStep,
  findPeriod: () => number | undefined,
): Promise<ApiError | undefined> {
  if (row.lockedUntil && row.lockedUntil > new Date()) return locked(row.lockedUntil);
  const lastPeriod = findPeriod();
  if (lastPeriod === undefined) return countFailure(tx, person, row.failures + 1);
  if (lastPeriod <= row.lastPeriod) return wrongCode('That code has been used. Wait for the next one.');
  await tx.twoStep.update({ where: { userId: person.id }, data: { lastPeriod, ...UNLOCKED } });
  return undefined;
}

/** They are too long to guess, so they work while the app's codes are refused. */
async function spendBackupCode(
  tx: Transaction,
  person: Person,
  row: TwoStep,
  code: string,
): Promise<ApiError | undefined> {
  const backupHashes = row.backupHashes.filter((hash) => hash !== hashOf(code));
  if (backupHashes.length === row.backupHashes.length)
    return wrongCode('That is neither six digits from your app nor an unused backup code.');
  await tx.twoStep.update({ where: { userId: person.id }, data: { backupHashes, ...UNLOCKED } });
  const details = { left: backupHashes.length };
  await recordAudit(tx, { actor: actorOf(person), action: 'person.backup-code-used', ...about(person), details });
  return undefined;
}

/** Each lock in a row lasts twice as long as the last. */
async function countFailure(tx: Transaction, person: Person, failures: number): Promise<ApiError> {
  const locks = failures / SERVER_LIMITS.wrongCodes;
  const minutes = Math.min(FIRST_LOCK_MINUTES * 2 ** (locks - 1), LONGEST_LOCK_MINUTES);
  const lockedUntil = Number.isInteger(locks) ? new Date(Date.now() + minutes * 60_000) : null;
  await tx.twoStep.update({ where: { userId: person.id }, data: { failures, lockedUntil } });
  if (!lockedUntil) return wrongCode('That code is wrong.');
  await recordAudit(tx, { actor: SIGNALBOX, action: 'person.two-step-locked', ...about(person), details: { minutes } });
  return locked(lockedUntil);
}

/** Makes one person's tries take turns, so that many at once get no more guesses and can't share a code. */
async function lockTwoStep(tx: Transaction, { id }: Person): Promise<TwoStep | null> {
  await tx.$executeRaw`select from two_steps where "userId" = ${id} for update`;
  return tx.twoStep.findUnique({ where: { userId: id } });
}

/** The 30-second period whose code this is: now, or one either side for a clock that is off. */
function periodOf(token: string, { sealedSecret }: TwoStep, secrets: Secrets): number | undefined {
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret: openSecret(sealedSecret, secrets) });
  const timestamp = Date.now();
  const offset = totp.validate({ token, timestamp, window: 1 });
  return offset === null ? undefined : totp.counter({ timestamp }) + offset;
}

function openSecret(sealed: string, secrets: Secrets): string {
  try {
    return secrets.open(sealed);
  } catch {
    const message =
      'The server’s secret has changed, so your app’s codes can’t be checked. Use a backup code, or ask an admin.';
    throw new ApiError(409, message, { code: 'secret-unreadable' });
  }
}

function tidy(code: string): string {
  return code.replace(/[\s-]/g, '').toLowerCase();
}

function wrongCode(message: string): ApiError {
  return new ApiError(400, message, { code: 'wrong-code', field: 'code' });
}

function locked(until: Date): ApiError {
  const seconds = Math.ceil((until.getTime() - Date.now()) / 1000);
  const wait = seconds > 60 ? `${Math.ceil(seconds / 60)} minutes` : 'a minute';
  return new TooManyError(
    `Too many wrong codes. Try again in ${wait}, or use a backup code.`,
    'too-many-codes',
    seconds,
  );
}
