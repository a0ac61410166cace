import type { MailServer, PostgresConnection, SlackSettings, ToolAccounts } from '@signalbox/contracts/tool-accounts';
import { TOOLS_PAGE } from '@signalbox/providers/problem';
import type { Database } from '@signalbox/providers/tools/postgres';
import type { SlackAccount } from '@signalbox/providers/tools/slack';
import type { MailAccount } from '@signalbox/providers/tools/smtp';
import type { Transaction } from '../../platform/database/database.ts';
import { StoredSetting } from '../../platform/database/stored-setting.ts';
import type { Platform } from '../../platform/platform.ts';
import { unseal } from '../../platform/secrets/unseal.ts';
import { mailAccountIn } from '../../platform/settings/mail.ts';
import { readOutcomes } from './outcomes.ts';
import type { Checked } from './tool-source.ts';

export type AccountDeps = Pick<Platform, 'db' | 'env' | 'secrets' | 'publicUrl'>;

export type Saved<Fields> = Checked & { fields: Fields; sealedSecret: string };

const POSTGRES = 'postgres connection ';

export const savedMailServer = new StoredSetting<Saved<MailServer>>('mail server');
export const savedSlack = new StoredSetting<Saved<SlackSettings>>('slack account');
export const savedPostgres = (name: string): StoredSetting<Saved<PostgresConnection>> =>
  new StoredSetting(POSTGRES + name);

export function mailAccountOf({ host, port, security, user, from }: MailServer, password: string): MailAccount {
  const signIn = user && `${encodeURIComponent(user)}:${encodeURIComponent(password)}@`;
  const query = { tls: '', starttls: '?requireTLS=true', none: '?ignoreTLS=true' }[security];
  const address = host.includes(':') ? `[${host}]` : host;
  return { url: `${security === 'tls' ? 'smtps' : 'smtp'}://${signIn}${address}:${port}${query}`, from };
}

/** The one on the Tools page, or else the one that tells reviewers. */
export async function findMailAccount(deps: AccountDeps): Promise<MailAccount | undefined> {
  const saved = await savedMailServer.read(deps.db);
  return saved ? mailAccountOf(saved.fields, secretOf(deps, saved)) : mailAccountIn(deps);
}

export async function findSlackAccount(deps: AccountDeps): Promise<SlackAccount | undefined> {
  const saved = await savedSlack.read(deps.db);
  return saved && { ...saved.fields, token: secretOf(deps, saved) };
}

export async function findDatabase(deps: AccountDeps, name: string): Promise<Database | undefined> {
  const saved = (await listPostgres(deps.db)).find((one) => one.name === name);
  return saved && { ...saved.fields, password: secretOf(deps, saved) };
}

export async function listPostgres(db: Transaction): Promise<(Saved<PostgresConnection> & { name: string })[]> {
  const facts = await db.fact.findMany({ where: { name: { startsWith: POSTGRES } }, orderBy: { name: 'asc' } });
  return facts.map(({ name, value }) => ({ ...JSON.parse(value), name: name.slice(POSTGRES.length) }));
}

function secretOf({ secrets }: AccountDeps, { sealedSecret }: { sealedSecret: string }): string {
  return unseal(secrets, sealedSecret, TOOLS_PAGE);
}

/** For the Tools page, and so without the secrets. */
export async function readAccounts(deps: AccountDeps): Promise<ToolAccounts> {
  const { db } = deps;
  const [mail, slack, databases, outcomes] = await Promise.all([
    savedMailServer.read(db),
    savedSlack.read(db),
    listPostgres(db),
    readOutcomes(db),
  ]);
  const shown = <Fields>(tool: string, saved: Saved<Fields> | undefined): (Fields & Checked) | null => {
    if (!saved) return null;
    const failed = outcomes.get(tool);
    const problem = failed === false ? null : (saved.problem ?? (failed ? 'Its latest call failed.' : null));
    return { ...saved.fields, problem };
  };
  const fixed = mailAccountIn(deps);
  return {
    email: shown('email', mail),
    emailFromEnvironment: fixed ? { host: new URL(fixed.url).host, from: fixed.from } : null,
    slack: shown('slack', slack),
    postgres: databases.map(({ name, fields, problem }) => ({ name, ...fields, problem })),
  };
}
