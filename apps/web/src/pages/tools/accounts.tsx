import type { ToolAccounts } from '@signalbox/contracts/tool-accounts';
import type { Used } from '@signalbox/contracts/used-by';
import { useQuery } from '@tanstack/react-query';
import { Database, Hash, type LucideIcon, Mail, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { reloadTools, toolAccountsQuery } from '../../api/tools.ts';
import { UsedBy, UsedByNote } from '../../flow-ui/flows/used-by.tsx';
import { CommandButton, CommandIconButton } from '../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { MailDialog, PostgresDialog, SlackDialog } from './account-dialogs.tsx';
import { StateBadge } from './state-badge.tsx';

export function Accounts(): ReactNode {
  const query = useQuery(toolAccountsQuery);
  return (
    <Section title="Accounts" description="What the e-mail, Slack and Postgres tools sign in to.">
      <Loaded query={query}>{(accounts) => <AccountList {...accounts} />}</Loaded>
    </Section>
  );
}

function AccountList({ email, emailFromEnvironment: fixed, slack, postgres }: ToolAccounts): ReactNode {
  const [dialog, setDialog] = useState<ReactNode>();
  const onClose = (): void => setDialog(undefined);
  const editMail = (): void => setDialog(<MailDialog saved={email} onClose={onClose} />);
  const editSlack = (): void => setDialog(<SlackDialog saved={slack} onClose={onClose} />);
  const editDatabase = (saved?: ToolAccounts['postgres'][number]): void =>
    setDialog(<PostgresDialog saved={saved} taken={postgres.map(({ name }) => name)} onClose={onClose} />);
  const connect = (label: string, onClick: () => void): ReactNode => (
    <CommandButton size="sm" onClick={onClick}>
      {label}
    </CommandButton>
  );
  return (
    <>
      <ul className="divide-y rounded-lg border bg-surface">
        {email ? (
          <Row icon={Mail} title="E-mail" detail={`${email.from}, through ${email.host}`} problem={email.problem}>
            <Saved
              name="the mail server"
              {...email}
              used={{ kind: 'tool', name: 'email' }}
              edit={editMail}
              remove={() => api.delete('/tools/email')}
            />
          </Row>
        ) : (
          <Row
            icon={Mail}
            title="E-mail"
            detail={fixed ? `${fixed.from}, through ${fixed.host} (SMTP_URL)` : 'Not connected'}
          >
            {connect(fixed ? 'Use another server' : 'Connect e-mail', editMail)}
          </Row>
        )}
        <Row icon={Hash} title="Slack" detail={slack ? 'By a bot token' : 'Not connected'} problem={slack?.problem}>
          {slack ? (
            <Saved
              name="the Slack account"
              {...slack}
              used={{ kind: 'tool', name: 'slack' }}
              edit={editSlack}
              remove={() => api.delete('/tools/slack')}
            />
          ) : (
            connect('Connect Slack', editSlack)
          )}
        </Row>
        {postgres.map((one) => (
          <Row
            key={one.name}
            icon={Database}
            title={one.name}
            detail={`${one.user}@${one.host}/${one.database}, ${one.allowsWrites ? 'may change data' : 'read-only'}`}
            problem={one.problem}
          >
            <Saved
              {...one}
              used={{ kind: 'database', name: one.name }}
              edit={() => editDatabase(one)}
              remove={() => api.delete('/tools/postgres/:slug', { params: { slug: one.name } })}
            />
          </Row>
        ))}
        <Row icon={Database} title="Postgres" detail={postgres.length > 0 ? '' : 'Not connected'}>
          {connect('Add database', () => editDatabase())}
        </Row>
      </ul>
      {dialog}
    </>
  );
}

interface RowProps {
  icon: LucideIcon;
  title: string;
  detail: string;
  problem?: string | null;
  children: ReactNode;
}

function Row({ icon: Icon, title, detail, problem, children }: RowProps): ReactNode {
  return (
    <li className="flex min-h-11 items-center gap-3 px-3 py-1.5">
      <Icon aria-hidden size={15} className="shrink-0 text-faint" />
      <span className="wrap-anywhere w-24 shrink-0">{title}</span>
      <div className="wrap-anywhere min-w-0 flex-1 text-muted">
        {detail}
        {problem && <p className="text-failed text-xs">{problem}</p>}
      </div>
      {children}
    </li>
  );
}

interface SavedProps {
  name: string;
  problem: string | null;
  used: Used;
  edit(): void;
  remove(): Promise<unknown>;
}

function Saved({ name, problem, used, edit, remove }: SavedProps): ReactNode {
  return (
    <>
      <UsedBy {...used} />
      <StateBadge state={problem ? 'failing' : 'ready'} />
      <div className="flex">
        <CommandIconButton icon={Pencil} label={`Edit ${name}`} onClick={edit} />
        <RemoveButton
          name={name}
          consequence="Its secret is forgotten, and steps can no longer use it."
          remove={() => remove().then(reloadTools)}
        >
          <UsedByNote {...used} />
        </RemoveButton>
      </div>
    </>
  );
}
