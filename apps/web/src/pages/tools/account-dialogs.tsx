import { SLACK_URL, type ToolAccounts } from '@signalbox/contracts/tool-accounts';
import type { TestResult } from '@signalbox/contracts/tools';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { announceCheck } from '../../api/tools.ts';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { SecretInput } from '../../ui/secret-input.tsx';
import { Select } from '../../ui/select.tsx';
import { Checkbox } from '../../ui/toggles.tsx';

interface DialogProps<Saved> {
  saved: Saved | null | undefined;
  onClose: () => void;
}

interface AccountDialogProps<Name extends string> {
  title: string;
  description: string;
  names: Name[];
  save(typed: Record<Name, string>): Promise<TestResult>;
  onClose: () => void;
  children(errors: Partial<Record<Name, string>>): ReactNode;
}

function AccountDialog<Name extends string>({ names, save, children, ...dialog }: AccountDialogProps<Name>): ReactNode {
  const saving = useMutation({
    mutationFn: save,
    meta: { inline: true },
    onSuccess: (check) => announceCheck(check).then(dialog.onClose),
  });
  const errors = fieldErrorsOf(saving.error, names);
  return (
    <FormDialog
      {...dialog}
      action="Save and check"
      busy={saving.isPending}
      error={errors.other}
      onSubmit={(typed: Record<Name, string>) => saving.mutate(typed)}
    >
      {children(errors.of)}
    </FormDialog>
  );
}

const HOST_AND_PORT = 'grid grid-cols-[1fr_6rem] items-start gap-3';
const HALVES = 'grid grid-cols-2 items-start gap-3';

const SECURITIES = [
  { value: 'starttls', label: 'STARTTLS (usually port 587)' },
  { value: 'tls', label: 'TLS from the start (usually port 465)' },
  { value: 'none', label: 'None' },
] as const;
const USUAL_PORTS = { starttls: 587, tls: 465, none: 25 };

export function MailDialog({ saved, onClose }: DialogProps<ToolAccounts['email']>): ReactNode {
  const [security, setSecurity] = useState(saved?.security ?? 'starttls');
  return (
    <AccountDialog
      title="Mail server"
      description="Saving signs in over SMTP, and sends no e-mail."
      names={['host', 'port', 'user', 'password', 'from']}
      onClose={onClose}
      save={({ port, password, ...rest }) =>
        api.put('/tools/email', {
          body: { ...rest, security, port: Number(port || USUAL_PORTS[security]), password: password || undefined },
        })
      }
    >
      {(errors) => (
        <>
          <div className={HOST_AND_PORT}>
            <Field label="Host" error={errors.host}>
              <Input name="host" required placeholder="smtp.example.com" defaultValue={saved?.host} />
            </Field>
            <Field label="Port" error={errors.port}>
              <Input
                name="port"
                inputMode="numeric"
                placeholder={`${USUAL_PORTS[security]}`}
                defaultValue={saved?.port}
              />
            </Field>
          </div>
          <Field label="Encryption">
            <Select options={SECURITIES} value={security} onChange={setSecurity} />
          </Field>
          <div className={HALVES}>
            <Field label="User" error={errors.user}>
              <Input name="user" autoComplete="off" defaultValue={saved?.user} />
            </Field>
            <Field label="Password" error={errors.password}>
              <SecretInput name="password" saved={Boolean(saved?.user)} />
            </Field>
          </div>
          <Field label="Sender" hint="Every flow sends as this address." error={errors.from}>
            <Input name="from" required placeholder="Orders <orders@example.com>" defaultValue={saved?.from} />
          </Field>
        </>
      )}
    </AccountDialog>
  );
}

export function SlackDialog({ saved, onClose }: DialogProps<ToolAccounts['slack']>): ReactNode {
  return (
    <AccountDialog
      title="Slack account"
      description="Saving checks the token, and posts nothing."
      names={['token', 'reviewChannel', 'baseUrl']}
      onClose={onClose}
      save={({ token, ...fields }) => api.put('/tools/slack', { body: { ...fields, token: token || undefined } })}
    >
      {(errors) => (
        <>
          <Field
            label="Bot token"
            hint="From OAuth & Permissions in your Slack app, which needs the scope chat:write. It starts with xoxb-."
            error={errors.token}
          >
            <SecretInput name="token" saved={Boolean(saved)} required={!saved} />
          </Field>
          <Field
            label="Channel for reviews"
            hint="Optional. It is told of each review whose stage names no channel."
            error={errors.reviewChannel}
          >
            <Input name="reviewChannel" placeholder="#approvals" defaultValue={saved?.reviewChannel} />
          </Field>
          <Field label="API URL" error={errors.baseUrl}>
            <Input name="baseUrl" required defaultValue={saved?.baseUrl ?? SLACK_URL} />
          </Field>
        </>
      )}
    </AccountDialog>
  );
}

const TLS_CHOICES = [
  { value: 'verified', label: 'TLS, with its certificate checked' },
  { value: 'unverified', label: 'TLS, with any certificate' },
  { value: 'none', label: 'None' },
] as const;

export function PostgresDialog({
  saved,
  taken,
  onClose,
}: DialogProps<ToolAccounts['postgres'][number]> & { taken: string[] }): ReactNode {
  const [tls, setTls] = useState(saved?.tls ?? 'verified');
  const [allowsWrites, setAllowsWrites] = useState(saved?.allowsWrites ?? false);
  return (
    <AccountDialog
      title={saved ? `Edit ${saved.name}` : 'Add a Postgres database'}
      description="Every flow can read what this user can, so give it only the rights that they need."
      names={['slug', 'host', 'port', 'database', 'user', 'password']}
      onClose={onClose}
      save={async ({ slug, port, password, ...rest }) => {
        if (!saved && taken.includes(slug)) throw new Error(`There is already a connection “${slug}”.`);
        const body = { ...rest, tls, allowsWrites, port: Number(port || 5432), password: password || undefined };
        return api.put('/tools/postgres/:slug', { params: { slug }, body });
      }}
    >
      {(errors) => (
        <>
          <div className={HALVES}>
            <Field label="Name" hint="What steps call it." error={errors.slug}>
              <Input name="slug" required placeholder="shop" readOnly={Boolean(saved)} defaultValue={saved?.name} />
            </Field>
            <Field label="Database" error={errors.database}>
              <Input name="database" required defaultValue={saved?.database} />
            </Field>
          </div>
          <div className={HOST_AND_PORT}>
            <Field label="Host" error={errors.host}>
              <Input name="host" required placeholder="db.example.com" defaultValue={saved?.host} />
            </Field>
            <Field label="Port" error={errors.port}>
              <Input name="port" inputMode="numeric" placeholder="5432" defaultValue={saved?.port} />
            </Field>
          </div>
          <div className={HALVES}>
            <Field label="User" error={errors.user}>
              <Input name="user" required autoComplete="off" defaultValue={saved?.user} />
            </Field>
            <Field label="Password" error={errors.password}>
              <SecretInput name="password" saved={Boolean(saved)} />
            </Field>
          </div>
          <Field label="Encryption">
            <Select options={TLS_CHOICES} value={tls} onChange={setTls} />
          </Field>
          <Checkbox
            label="Allow changes"
            hint="Steps and agents may then insert, update and delete."
            checked={allowsWrites}
            onChange={setAllowsWrites}
          />
        </>
      )}
    </AccountDialog>
  );
}
