import { type ToolSettings, WHATSAPP_URL } from '@signalbox/contracts/tools';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import type { BodyOf } from '../../api/routes.ts';
import { announceCheck, reloadTools } from '../../api/tools.ts';
import { UsedBy, UsedByNote } from '../../flow-ui/flows/used-by.tsx';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { NoneYet } from '../../ui/none-yet.tsx';
import { SecretInput } from '../../ui/secret-input.tsx';
import { Section } from '../../ui/section.tsx';
import { StateBadge } from './state-badge.tsx';
import { IncomingMessages } from './whatsapp-webhook.tsx';

interface AccountProps {
  account: ToolSettings['whatsApp'];
}

export function WhatsApp({ account }: AccountProps): ReactNode {
  const [editing, setEditing] = useState(false);
  return (
    <Section
      title="WhatsApp"
      description="The business number that sends and receives messages, through Meta’s Cloud API."
      actions={
        <CommandButton size="sm" onClick={() => setEditing(true)}>
          {account ? 'Edit account' : 'Connect account'}
        </CommandButton>
      }
    >
      {account ? (
        <div className="flex items-center gap-6 rounded-lg border bg-surface px-3 py-1.5">
          <div className="min-w-0 flex-1">
            Phone number id <span className="font-mono text-muted text-xs">{account.phoneNumberId}</span>
            {account.problem && <p className="wrap-anywhere text-failed text-xs">{account.problem}</p>}
          </div>
          <UsedBy kind="tool" name="whatsapp" />
          <StateBadge state={account.problem ? 'failing' : 'ready'} />
          <RemoveButton
            name="the WhatsApp account"
            consequence="Its secrets are forgotten, steps that send messages will fail, and nobody who writes gets an answer."
            remove={() => api.delete('/tools/whatsapp').then(reloadTools)}
          >
            <UsedByNote kind="tool" name="whatsapp" />
          </RemoveButton>
        </div>
      ) : (
        <NoneYet>No account is connected.</NoneYet>
      )}
      {account && <IncomingMessages />}
      {editing && <AccountDialog account={account} onClose={() => setEditing(false)} />}
    </Section>
  );
}

function AccountDialog({ account, onClose }: AccountProps & { onClose: () => void }): ReactNode {
  const save = useMutation({
    mutationFn: ({ accessToken, ...rest }: BodyOf<'PUT /tools/whatsapp'>) =>
      api.put('/tools/whatsapp', { body: { ...rest, accessToken: accessToken || undefined } }),
    meta: { inline: true },
    onSuccess: (check) => announceCheck(check).then(onClose),
  });
  const errors = fieldErrorsOf(save.error, ['phoneNumberId', 'accessToken', 'baseUrl']);
  return (
    <FormDialog
      title="WhatsApp account"
      description="Saving checks the account, and sends no message."
      action="Save and check"
      busy={save.isPending}
      error={errors.other}
      onSubmit={save.mutate}
      onClose={onClose}
    >
      <Field
        label="Phone number id"
        hint="From API Setup in your Meta app. It is not the number itself."
        error={errors.of.phoneNumberId}
      >
        <Input name="phoneNumberId" required inputMode="numeric" defaultValue={account?.phoneNumberId} />
      </Field>
      <Field
        label="Access token"
        hint="Use a system user’s token, as a temporary one soon expires."
        error={errors.of.accessToken}
      >
        <SecretInput name="accessToken" saved={account !== null} required={!account} />
      </Field>
      <Field label="API URL" error={errors.of.baseUrl}>
        <Input name="baseUrl" required defaultValue={account?.baseUrl ?? WHATSAPP_URL} />
      </Field>
    </FormDialog>
  );
}
