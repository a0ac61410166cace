import type { ToolSettings } from '@signalbox/contracts/tools';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { announceCheck, reloadTools } from '../../api/tools.ts';
import { Segmented } from '../../ui/choices.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { SecretInput } from '../../ui/secret-input.tsx';
import { CredentialOAuthFields, OAUTH_FIELDS, oauthOf } from './oauth/oauth-fields.tsx';
import { signInIfNeeded } from './oauth/sign-in.tsx';

export type Credential = ToolSettings['credentials'][number];

export const KINDS: Record<Credential['kind'], { title: string; label?: string; secret?: string }> = {
  bearer: { title: 'Bearer token', secret: 'Token' },
  basic: { title: 'User and password', label: 'User', secret: 'Password' },
  header: { title: 'Header', label: 'Header name', secret: 'Value' },
  query: { title: 'Query key', label: 'Parameter name', secret: 'Key' },
  oauth: { title: 'OAuth 2' },
};
const KIND_OPTIONS = (['bearer', 'basic', 'header', 'query', 'oauth'] as const).map((value) => ({
  value,
  label: KINDS[value].title,
}));

interface CredentialDialogProps {
  credential?: Credential;
  taken: Credential[];
  onClose: () => void;
}

export function CredentialDialog({ credential, taken, onClose }: CredentialDialogProps): ReactNode {
  const [kind, setKind] = useState(credential?.kind ?? 'bearer');
  const [grant, setGrant] = useState(credential?.oauth?.grant ?? 'sign-in');
  const [slug, setSlug] = useState(credential?.name ?? '');
  const owner = { kind: 'credential', slug } as const;
  const save = useMutation({
    async mutationFn(values: Record<string, string>) {
      if (!credential && taken.some(({ name }) => name === slug))
        throw new Error(`There is already a credential “${slug}”.`);
      const { host = '', label = '', secret } = values;
      const oauth = kind === 'oauth' ? oauthOf(grant, values) : undefined;
      const params = { slug };
      await api.put('/tools/credentials/:slug', { params, body: { kind, host, label, secret, oauth } });
      if (oauth?.grant === 'client-credentials') {
        await announceCheck(await api.post('/tools/credentials/:slug/check', { params }));
      } else await reloadTools();
      await signInIfNeeded(owner);
    },
    meta: { inline: true },
    onSuccess: onClose,
  });
  const errors = fieldErrorsOf(save.error, ['slug', 'host', 'label', 'secret', ...OAUTH_FIELDS]);
  const words = KINDS[kind];
  return (
    <FormDialog
      title={credential ? `${credential.oauth ? 'Edit' : 'Replace'} ${credential.name}` : 'Add a credential'}
      size="md"
      action={
        kind === 'oauth' && grant === 'sign-in' && credential?.oauth?.needsSignIn !== false
          ? 'Save and sign in'
          : 'Save'
      }
      busy={save.isPending}
      error={errors.other}
      onSubmit={save.mutate}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 items-start gap-3">
        <Field label="Name" error={errors.of.slug}>
          <Input
            required
            placeholder="crm"
            readOnly={Boolean(credential)}
            value={slug}
            onChange={(event) => setSlug(event.target.value)}
          />
        </Field>
        <Field label="Host" error={errors.of.host}>
          <Input name="host" required placeholder="api.example.com" defaultValue={credential?.host} />
        </Field>
      </div>
      <Segmented label="Kind" value={kind} onChange={setKind} options={KIND_OPTIONS} />
      {words.label && (
        <Field label={words.label} error={errors.of.label}>
          <Input name="label" defaultValue={credential?.label} />
        </Field>
      )}
      {words.secret ? (
        <Field label={words.secret} error={errors.of.secret}>
          <SecretInput name="secret" required />
        </Field>
      ) : (
        <CredentialOAuthFields
          owner={owner}
          grant={grant}
          onGrant={setGrant}
          saved={credential?.oauth}
          errors={errors.of}
        />
      )}
    </FormDialog>
  );
}
