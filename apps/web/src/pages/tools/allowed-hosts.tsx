import type { ToolSettings } from '@signalbox/contracts/tools';
import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { reloadTools } from '../../api/tools.ts';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { NoneYet } from '../../ui/none-yet.tsx';
import { Section } from '../../ui/section.tsx';

export function AllowedHosts({ hosts }: { hosts: ToolSettings['allowedHosts'] }): ReactNode {
  const [adding, setAdding] = useState(false);
  return (
    <Section
      title="Allowed hosts"
      description="Tools refuse private and link-local addresses, except on these hosts."
      actions={
        <CommandButton size="sm" icon={Plus} onClick={() => setAdding(true)}>
          Allow host
        </CommandButton>
      }
    >
      {hosts.length === 0 ? (
        <NoneYet>Only public addresses can be called.</NoneYet>
      ) : (
        <ul className="divide-y rounded-lg border bg-surface">
          {hosts.map(({ host, fromEnvironment }) => (
            <li key={host} className="flex min-h-10 items-center justify-between gap-3 px-3">
              <span className="wrap-anywhere font-mono text-xs">{host}</span>
              {fromEnvironment ? (
                <span className="text-faint text-xs">From SIGNALBOX_ALLOWED_HOSTS</span>
              ) : (
                <RemoveButton
                  name={host}
                  consequence="If its address is private, calls to it will be refused."
                  remove={() => api.delete('/tools/hosts/:host', { params: { host } }).then(reloadTools)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {adding && <AllowDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}

function AllowDialog({ onClose }: { onClose: () => void }): ReactNode {
  const allow = useMutation({
    mutationFn: ({ host = '' }: Record<string, string>) => api.put('/tools/hosts/:host', { params: { host } }),
    meta: { inline: true },
    onSuccess: () => reloadTools().then(onClose),
  });
  const errors = fieldErrorsOf(allow.error, ['host']);
  return (
    <FormDialog
      title="Allow a host"
      description="Every flow, and every agent that has the HTTP tool, can then call it."
      action="Allow"
      busy={allow.isPending}
      error={errors.other}
      onSubmit={allow.mutate}
      onClose={onClose}
    >
      <Field label="Host" hint="With a port, only that port is allowed." error={errors.of.host}>
        <Input name="host" required placeholder="10.0.0.5:8080" />
      </Field>
    </FormDialog>
  );
}
