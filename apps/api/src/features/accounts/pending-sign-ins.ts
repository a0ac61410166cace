import type { IncomingHttpHeaders } from 'node:http';
import type { Person, Session } from '@signalbox/contracts/accounts';
import { parseCookies } from 'better-auth/cookies';
import type { FastifyReply } from 'fastify';
import type { Transaction } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashOf, newToken } from '../../platform/secrets/tokens.ts';
import { hasSecureCookies } from './auth.ts';
import type { ProviderAccount } from './credentials.ts';
import { PERSON } from './people.ts';

const COOKIE = 'signalbox.pending';
const SECONDS = 600;

/** A sign-in that has passed its first step, and gives no access yet. */
export interface Pending {
  person: Person;
  needs: 'password' | 'code';
  /** Linked to the person when the sign-in is complete, and no sooner. */
  link?: ProviderAccount;
}

export async function holdSignIn(
  { db, settings }: Pick<Platform, 'db' | 'settings'>,
  pending: Pending,
  reply: FastifyReply,
): Promise<Session> {
  const { person, needs, link } = pending;
  const { token, hash } = newToken();
  await db.pendingSignIn.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  await db.pendingSignIn.create({
    data: { tokenHash: hash, userId: person.id, needs, ...link, expiresAt: new Date(Date.now() + SECONDS * 1000) },
  });
  const secure = hasSecureCookies(settings) ? '; Secure' : '';
  reply.header('set-cookie', `${COOKIE}=${token}; Max-Age=${SECONDS}; Path=/api; HttpOnly; SameSite=Lax${secure}`);
  return sessionWhile(pending);
}

export function sessionWhile({ person, needs }: Pending): Session {
  return { person: null, needsSetup: false, pending: { needs, email: person.email } };
}

export async function findPending(db: Transaction, headers: IncomingHttpHeaders): Promise<Pending | undefined> {
  const row = await db.pendingSignIn.findUnique({
    where: { tokenHash: tokenHashIn(headers), expiresAt: { gt: new Date() } },
    include: { user: { select: PERSON } },
  });
  if (!row) return undefined;
  const { user, needs, providerId, accountId } = row;
  return { person: user, needs, link: providerId && accountId ? { providerId, accountId } : undefined };
}

/** Says whether it was still there, so that only one request goes on from it. */
export async function dropPending(db: Transaction, headers: IncomingHttpHeaders): Promise<boolean> {
  return (await db.pendingSignIn.deleteMany({ where: { tokenHash: tokenHashIn(headers) } })).count > 0;
}

function tokenHashIn({ cookie = '' }: IncomingHttpHeaders): string {
  return hashOf(parseCookies(cookie).get(COOKIE) ?? '');
}
