import { webhookPath } from '@signalbox/contracts/triggers';
import { useMutation } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { queryClient } from '../../../api/query-client.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import { Button } from '../../../ui/button.tsx';
import { Callout } from '../../../ui/callout.tsx';
import { confirm } from '../../../ui/confirm.tsx';
import { CopyField } from '../../../ui/copy-field.tsx';
import { Field } from '../../../ui/field.tsx';
import type { FormProps } from '../../fields/step-edits.ts';
import { curlLine } from './curl-line.ts';
import { useLiveTrigger } from './live-trigger.ts';

const REPLACE = {
  title: 'Replace the secret?',
  body: 'Calls with the present secret will be refused from then on.',
  action: 'Replace',
  danger: true,
};

export function WebhookFields({ step }: FormProps<'trigger'>): ReactNode {
  const session = useSession();
  const flowId = useSessionState((state) => state.flowId);
  const inputs = useSessionState((state) => state.flow.inputs);
  const live = useLiveTrigger(step.id);
  const made = useMutation({
    mutationFn() {
      // The secret belongs to the id, which would otherwise follow the name.
      session.settleIds({ steps: [step] });
      return api.post('/flows/:id/webhook-secret', { params: { id: flowId }, body: { step: step.id } });
    },
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ['flow', flowId, 'triggers'] }),
  });
  const path = webhookPath(flowId, step.id);
  // Undo can still give the step an earlier id.
  const secret = made.data?.path === path ? made.data.secret : undefined;
  const hasSecret = live?.kind === 'webhook' && live.hasSecret;
  const url = `${location.origin}${path}`;
  const make = async (): Promise<void> => {
    if (!hasSecret || (await confirm(REPLACE))) made.mutate();
  };
  return (
    <>
      {live?.kind !== 'webhook' && <Callout>This webhook answers once it is published.</Callout>}
      <Field label="URL">
        <CopyField label="URL" value={url} />
      </Field>
      <Field
        label="Secret"
        hint={
          secret
            ? 'Copy it now. It is not shown again.'
            : 'Every call must carry the secret. It is shown once, when it is made.'
        }
      >
        {secret ? (
          <CopyField label="Secret" value={secret} />
        ) : (
          <Button icon={KeyRound} className="self-start" busy={made.isPending} onClick={make}>
            {hasSecret ? 'Replace the secret' : 'Make a secret'}
          </Button>
        )}
      </Field>
      <Field
        label="Try it"
        hint="It answers at once with the run’s id. Add ?wait=60 to wait for the result, and an Idempotency-Key header to make a retry safe."
      >
        <CopyField label="curl command" value={curlLine(url, secret, inputs)} />
      </Field>
    </>
  );
}
