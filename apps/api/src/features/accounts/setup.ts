import { sessionSchema, setupSchema } from '@signalbox/contracts/accounts';
import { hashPassword } from 'better-auth/crypto';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { hashOf, newToken } from '../../platform/secrets/tokens.ts';
import type { AccountDeps } from './deps.ts';
import { isLocalRequest } from './local-request.ts';
import { createPerson, lockPeople } from './people.ts';
import { SIGN_IN_RATE } from './session-routes.ts';

/** Each link is a fact, named by this and its token's hash, so that any server takes the link of any other. */
const LINK_FACT = 'setup-link ';

/** A new link for creating the admin, unless there is one. Every such link ends when one is used. */
export async function newSetupLink({
  db,
  publicUrl,
}: Pick<AccountDeps, 'db' | 'publicUrl'>): Promise<string | undefined> {
  if (await db.user.count()) return undefined;
  const { token, hash } = newToken();
  await db.fact.create({ data: { name: LINK_FACT + hash, value: '' } });
  return `${publicUrl()}/setup/${token}`;
}

export function setupRoutes(app: App, { db, sessions }: AccountDeps): void {
  app.post(
    '/api/setup',
    {
      config: { access: 'anyone', rateLimit: SIGN_IN_RATE },
      schema: { body: setupSchema, response: { 200: sessionSchema } },
    },
    async (request, reply) => {
      const { name, email, password, token = '' } = request.body;
      await checkNotSetUp(db);
      if (!isLocalRequest(request) && !(await db.fact.count({ where: { name: LINK_FACT + hashOf(token) } }))) {
        const fault = token ? 'This is not a set-up link of this installation.' : 'Setting up from here needs a link.';
        throw new ApiError(403, `${fault} Open the one that Signalbox printed when it started.`, {
          code: 'needs-setup-link',
        });
      }
      const passwordHash = await hashPassword(password);
      await db.$transaction(async (tx) => {
        await lockPeople(tx);
        await checkNotSetUp(tx);
        await tx.fact.deleteMany({ where: { name: { startsWith: LINK_FACT } } });
        const { id, role } = await createPerson(tx, { name, email, role: 'admin' }, { passwordHash });
        const actor = { kind: 'person', id, name, email } as const;
        await recordAudit(tx, { actor, action: 'person.joined', subject: email, subjectId: id, details: { role } });
      });
      return sessions.signIn({ email, password }, reply);
    },
  );
}

async function checkNotSetUp(db: Transaction): Promise<void> {
  if (await db.user.count()) throw new ApiError(409, 'Signalbox is set up already. Ask an admin to invite you.');
}
