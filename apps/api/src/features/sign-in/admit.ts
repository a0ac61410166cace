import { emailSchema, type Person } from '@signalbox/contracts/accounts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { storable } from '../../platform/database/storable.ts';
import { PASSWORD_PROVIDER } from '../accounts/credentials.ts';
import { about, actorOf, createPerson, lockPeople, PERSON, wasRemoved } from '../accounts/people.ts';
import type { Identity } from './sso-provider.ts';
import { SsoRefused } from './sso-refused.ts';
import type { SsoSettings } from './sso-settings.ts';

export interface Admitted {
  person: Person;
  /** If not, only the address is the same, and they must still show that the account is theirs. */
  isLinked: boolean;
}

/** Says who someone from the provider is here, and gives them an account if they may have one. */
export async function admit(tx: Transaction, identity: Identity, settings: SsoSettings): Promise<Admitted> {
  const { account } = identity;
  const email = allowedAddressOf(identity, settings);
  await lockPeople(tx);
  if (!(await tx.user.count())) throw new SsoRefused('not-set-up');

  const linked = await tx.user.findFirst({ where: { accounts: { some: account } }, select: PERSON });
  if (linked) return { person: linked, isLinked: true };

  // An address here is only what an admin typed, and one at the provider may have passed to someone new.
  const namesake = await tx.user.findUnique({ where: { email }, select: PERSON });
  if (!namesake) return { person: await join(tx, { ...identity, email }, settings), isLinked: true };
  if (await signsInOnlyAt(tx, namesake.id, account.providerId)) throw new SsoRefused('address-taken');
  return { person: namesake, isLinked: false };
}

/** Whether this provider is someone's only way in, so that blocking them there keeps them out. */
export async function signsInOnlyAt(db: Transaction, userId: string, issuer: string): Promise<boolean> {
  const providers = (await db.account.findMany({ where: { userId } })).map(({ providerId }) => providerId);
  return providers.includes(issuer) && !providers.includes(PASSWORD_PROVIDER);
}

function allowedAddressOf({ email, isVerified }: Identity, { domains }: SsoSettings): string {
  // Lower case would turn some other letters, such as the kelvin sign, into those of another's address.
  const address = /^\p{ASCII}+$/u.test(email) && emailSchema.safeParse(email).data;
  if (!address || !isVerified) throw new SsoRefused('unverified');
  if (domains.length > 0 && !domains.some((domain) => address.endsWith(`@${domain}`)))
    throw new SsoRefused('wrong-domain');
  return address;
}

async function join(tx: Transaction, { account, email, name }: Identity, settings: SsoSettings): Promise<Person> {
  const invitation = await tx.invitation.findUnique({ where: { email, expiresAt: { gt: new Date() } } });
  if (!invitation && (await wasRemoved(tx, email, account))) throw new SsoRefused('removed');
  if (!invitation && settings.domains.length === 0) throw new SsoRefused('not-invited');
  const { role } = invitation ?? settings;
  await tx.invitation.deleteMany({ where: { email } });
  const person = await createPerson(tx, { name: storable(name?.trim().slice(0, 100) || email), email, role }, account);
  const details = { role, provider: account.providerId, invited: invitation !== null };
  await recordAudit(tx, { actor: actorOf(person), action: 'person.joined', ...about(person), details });
  return person;
}
