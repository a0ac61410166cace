import { SIGNATURE_SCHEMES, type SignatureScheme, webhookPath } from '@signalbox/contracts/triggers';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../../../api/client.ts';
import { useSessionState } from '../../../../session/context.ts';
import { Callout } from '../../../../ui/callout.tsx';
import { Field } from '../../../../ui/field.tsx';
import { Select } from '../../../../ui/select.tsx';
import type { FormProps } from '../../../fields/step-edits.ts';
import { useLiveTrigger } from '../live-trigger.ts';
import { SecretFields } from './secret-fields.tsx';
import { SENDERS } from './senders.ts';
import { SignatureFields } from './signature-fields.tsx';
import { TestCall } from './test-call.tsx';
import { guardChanged, useGuard } from './use-guard.ts';

type Way = 'header' | 'address' | SignatureScheme;

const WAYS: { value: Way; label: string }[] = [
  { value: 'header', label: 'A secret in a header' },
  { value: 'address', label: 'A secret in the URL' },
  ...SIGNATURE_SCHEMES.map((value) => ({ value, label: `A signature: ${SENDERS[value].name}` })),
];

export function WebhookFields({ step }: FormProps<'trigger'>): ReactNode {
  const flowId = useSessionState((state) => state.flowId);
  const isLive = useLiveTrigger(step.id)?.kind === 'webhook';
  const guard = useGuard(flowId, step.id);
  const [chosen, setChosen] = useState<Way>();
  const way = chosen ?? guard?.signature ?? (guard?.inAddress || step.allowGet ? 'address' : 'header');
  const isSecret = way === 'header' || way === 'address';
  const isOther = guard?.hasSecret && guard.signature !== (isSecret ? null : way);
  const present = guard?.signature ? `${SENDERS[guard.signature].name} signatures` : 'its secret';
  const url = `${location.origin}${webhookPath(flowId, step.id)}`;
  const place = useMutation({
    mutationFn: (inAddress: boolean) =>
      api.put('/flows/:id/webhook-secret', { params: { id: flowId }, body: { step: step.id, inAddress } }),
    onSuccess: () => guardChanged(flowId),
  });
  const choose = (next: Way): void => {
    setChosen(next);
    if (guard?.hasSecret && (next === 'header' || next === 'address')) place.mutate(next === 'address');
  };
  return (
    <>
      {!isLive && <Callout>This webhook answers once it is published.</Callout>}
      <Field label="The caller sends" hint={isOther && `It goes on taking ${present} until you set this one up.`}>
        <Select value={way} onChange={choose} options={WAYS} />
      </Field>
      {isSecret ? (
        <SecretFields
          step={step}
          url={url}
          inAddress={way === 'address'}
          hasSecret={guard?.hasSecret === true && !isOther}
        />
      ) : (
        <SignatureFields key={way} step={step} url={url} signature={way} isSaved={guard?.signature === way} />
      )}
      <TestCall step={step} isLive={isLive} />
    </>
  );
}
