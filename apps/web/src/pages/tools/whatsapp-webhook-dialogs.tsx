import type { WhatsAppWebhook } from '@signalbox/contracts/whatsapp';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { flowsQuery } from '../../api/flows.ts';
import { reloadTools } from '../../api/tools.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { SecretInput } from '../../ui/secret-input.tsx';
import { Select } from '../../ui/select.tsx';

interface WebhookDialogProps {
  setup: WhatsAppWebhook['setup'];
  onSaved: () => void;
  onClose: () => void;
}

export function WebhookDialog({ setup, onSaved, onClose }: WebhookDialogProps): ReactNode {
  const [flowId, setFlowId] = useState(setup?.flowId ?? '');
  const flows = useQuery(flowsQuery).data ?? [];
  const options = flows
    .filter(({ id, isPolicy, publishedVersion }) => id === setup?.flowId || (!isPolicy && publishedVersion !== null))
    .map(({ id, name }) => ({ value: id, label: name }));
  const save = useMutation({
    mutationFn: ({ appSecret }: { appSecret: string }) =>
      api.put('/tools/whatsapp/webhook', { body: { appSecret: appSecret || undefined, flowId: flowId || null } }),
    meta: { inline: true },
    onSuccess: () => reloadTools().then(onSaved),
  });
  const errors = fieldErrorsOf(save.error, ['flowId', 'appSecret']);
  return (
    <FormDialog
      title="Incoming messages"
      description="Each person who writes gets a chat of their own."
      action="Save"
      busy={save.isPending}
      error={errors.other}
      onSubmit={save.mutate}
      onClose={onClose}
    >
      <Field
        label="Answered by"
        hint="A published flow. Anyone who has the number can chat with it."
        error={errors.of.flowId}
      >
        <Select
          options={[{ value: '', label: 'No flow: only see delivery failures' }, ...options]}
          value={flowId}
          onChange={setFlowId}
        />
      </Field>
      <Field
        label="App secret"
        hint="From App settings, Basic, in your Meta app. It proves that a call is Meta’s."
        error={errors.of.appSecret}
      >
        <SecretInput name="appSecret" saved={setup !== null} required={!setup} />
      </Field>
    </FormDialog>
  );
}

interface MetaDialogProps {
  url: string;
  verifyToken: string;
  onClose: () => void;
}

export function MetaDialog({ url, verifyToken, onClose }: MetaDialogProps): ReactNode {
  return (
    <Dialog
      title="Tell Meta where to call"
      description="In your Meta app, open WhatsApp, then Configuration. Paste these two, and subscribe to the field “messages”."
      size="md"
      insistent
      onClose={onClose}
      footer={
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <Field label="Callback URL">
        <CopyField label="Callback URL" value={url} />
      </Field>
      <Field label="Verify token" hint="It is not shown again, but you can make another.">
        <CopyField label="Verify token" value={verifyToken} />
      </Field>
      {!url.startsWith('https:') && (
        <Callout tone="undecided">
          Meta calls only a public HTTPS address. Whoever runs Signalbox can set one as SIGNALBOX_URL.
        </Callout>
      )}
    </Dialog>
  );
}
