import { webhookPath } from '@signalbox/contracts/triggers';
import { useMutation } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../../../api/client.ts';
import { useSession, useSessionState } from '../../../../session/context.ts';
import { Button } from '../../../../ui/button.tsx';
import { CopyField } from '../../../../ui/copy-field.tsx';
import { Field } from '../../../../ui/field.tsx';
import { Checkbox } from '../../../../ui/toggles.tsx';
import { changeStep, type FormProps } from '../../../fields/step-edits.ts';
import { curlLine } from './curl-line.ts';
import { guardChanged, mayReplace } from './use-guard.ts';

interface SecretFieldsProps extends FormProps<'trigger'> {
  url: string;
  /** The one secret works either way, so this changes only what is shown. */
  inAddress: boolean;
  hasSecret: boolean;
}

export function SecretFields({ step, url, inAddress, hasSecret }: SecretFieldsProps): ReactNode {
  const session = useSession();
  const flowId = useSessionState((state) => state.flowId);
  const inputs = useSessionState((state) => state.flow.inputs);
  const made = useMutation({
    async mutationFn() {
      // The secret belongs to the id, which would otherwise follow the name.
      session.settleIds({ steps: [step] });
      if (!(await mayReplace(flowId, step.id))) return undefined;
      return api.post('/flows/:id/webhook-secret', { params: { id: flowId }, body: { step: step.id, inAddress } });
    },
    onSuccess: () => guardChanged(flowId),
  });
  // Undo can still give the step an earlier id.
  const secret = made.data?.path === webhookPath(flowId, step.id) ? made.data.secret : undefined;
  return (
    <>
      <Field label="URL" hint={inAddress && !secret && 'Put the secret in place of SECRET.'}>
        <CopyField label="URL" value={inAddress ? `${url}/${secret ?? 'SECRET'}` : url} />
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
          <Button icon={KeyRound} className="self-start" busy={made.isPending} onClick={() => made.mutate()}>
            {hasSecret ? 'Replace the secret' : 'Make a secret'}
          </Button>
        )}
      </Field>
      {(inAddress || step.allowGet) && (
        <Checkbox
          label="Opening the link starts a run"
          hint="For a sender that can only GET. Mail scanners open links too, so don’t send this one to people."
          checked={step.allowGet === true}
          onChange={(on) => changeStep(session, step, ['allowGet'], on || undefined)}
        />
      )}
      <Field
        label="Try it"
        hint="Add ?wait=60 to wait for the result, and an Idempotency-Key header to make a retry safe."
      >
        <CopyField label="curl command" value={curlLine(url, secret, inputs, { inAddress })} />
      </Field>
    </>
  );
}
