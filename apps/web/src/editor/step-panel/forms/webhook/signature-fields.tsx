import { type SignatureScheme, webhookPath } from '@signalbox/contracts/triggers';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../../../api/client.ts';
import { useSession, useSessionState } from '../../../../session/context.ts';
import { Button } from '../../../../ui/button.tsx';
import { CopyField } from '../../../../ui/copy-field.tsx';
import { Field } from '../../../../ui/field.tsx';
import { SecretInput } from '../../../../ui/secret-input.tsx';
import type { FormProps } from '../../../fields/step-edits.ts';
import { scrollTo } from './scroll-to.ts';
import { SENDERS } from './senders.ts';
import { guardChanged, mayReplace } from './use-guard.ts';

interface SignatureFieldsProps extends FormProps<'trigger'> {
  url: string;
  signature: SignatureScheme;
  isSaved: boolean;
}

export function SignatureFields({ step, url, signature, isSaved }: SignatureFieldsProps): ReactNode {
  const session = useSession();
  const flowId = useSessionState((state) => state.flowId);
  const [secret, setSecret] = useState('');
  const saved = useMutation({
    meta: { inline: true },
    async mutationFn() {
      // The secret belongs to the id, which would otherwise follow the name.
      session.settleIds({ steps: [step] });
      if (!(await mayReplace(flowId, step.id))) return undefined;
      const body = { step: step.id, signature, secret };
      const answer = await api.put('/flows/:id/signing-secret', { params: { id: flowId }, body });
      setSecret('');
      return answer;
    },
    onSuccess: () => guardChanged(flowId),
  });
  const verifyToken = saved.data?.path === webhookPath(flowId, step.id) && saved.data.verifyToken;
  return (
    <>
      <Field label="URL">
        <CopyField label="URL" value={url} />
      </Field>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          saved.mutate();
        }}
      >
        <Field label="Signing secret" hint={SENDERS[signature].where} error={saved.error?.message}>
          <div className="flex gap-1.5">
            <SecretInput saved={isSaved} value={secret} onChange={(event) => setSecret(event.target.value)} />
            <Button
              type="submit"
              aria-label="Save the signing secret"
              disabled={secret.trim() === ''}
              busy={saved.isPending}
            >
              Save
            </Button>
          </div>
        </Field>
      </form>
      {verifyToken && (
        <div key={verifyToken} ref={scrollTo}>
          <Field label="Verify token" hint="Paste it into Meta with the URL. It is not shown again.">
            <CopyField label="Verify token" value={verifyToken} />
          </Field>
        </div>
      )}
    </>
  );
}
