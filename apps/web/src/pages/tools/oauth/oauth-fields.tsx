import { type OAuthOwner, type OAuthView, type SaveOAuth, signInPathOf } from '@signalbox/contracts/tools';
import { useQuery } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toolSettingsQuery } from '../../../api/tools.ts';
import { CopyField } from '../../../ui/copy-field.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input, Textarea } from '../../../ui/input.tsx';
import { SecretInput } from '../../../ui/secret-input.tsx';
import { Select } from '../../../ui/select.tsx';
import { PROVIDERS, type Provider, type ProviderId, providerAt } from './providers.ts';

type Grant = OAuthView['grant'];

export const OAUTH_FIELDS = [
  'oauth.clientId',
  'oauth.clientSecret',
  'oauth.authorizationUrl',
  'oauth.tokenUrl',
  'oauth.scopes',
  'oauth.parameters',
] as const;

export const GRANTS = [
  { value: 'sign-in', label: 'OAuth: a person signs in' },
  { value: 'client-credentials', label: 'OAuth: client credentials' },
] as const;

const CLIENT_AUTHS = [
  { value: 'basic', label: 'In the Authorization header' },
  { value: 'body', label: 'In the body' },
] as const;
const PROVIDER_OPTIONS = Object.entries(PROVIDERS).map(([value, { label }]) => ({ value: value as ProviderId, label }));

/** From the values of the form that the fields are in. */
export function oauthOf(grant: Grant, values: Record<string, string>): SaveOAuth {
  const lines = values.parameters?.match(/\S.*/g) ?? [];
  return {
    grant,
    clientId: values.clientId || undefined,
    clientSecret: values.clientSecret || undefined,
    clientAuth: values.clientAuth as SaveOAuth['clientAuth'],
    authorizationUrl: values.authorizationUrl,
    tokenUrl: values.tokenUrl,
    scopes: values.scopes ?? '',
    parameters: Object.fromEntries(lines.map((line) => [line.replace(/\s*=.*/, ''), line.replace(/^[^=]*=?/, '')])),
  };
}

interface OAuthFieldsProps {
  owner: OAuthOwner;
  grant: Grant;
  saved?: OAuthView;
  errors: Partial<Record<(typeof OAUTH_FIELDS)[number], string>>;
}

export function CredentialOAuthFields(props: OAuthFieldsProps & { onGrant(grant: Grant): void }): ReactNode {
  const { owner, grant, saved, errors, onGrant } = props;
  const [id, setId] = useState(providerAt(saved?.tokenUrl));
  const provider: Provider = PROVIDERS[id];
  const startOf = (chosen: ProviderId): Omit<Provider, 'label' | 'scopesHint'> =>
    saved && chosen === providerAt(saved.tokenUrl) ? saved : PROVIDERS[chosen];
  const start = startOf(id);
  const [clientAuth, setClientAuth] = useState(start.clientAuth ?? 'basic');
  const choose = (chosen: ProviderId): void => {
    setId(chosen);
    setClientAuth(startOf(chosen).clientAuth ?? 'basic');
  };
  return (
    <>
      <div className="grid grid-cols-2 items-start gap-3">
        <Field label="Provider">
          <Select value={id} onChange={choose} options={PROVIDER_OPTIONS} />
        </Field>
        <Field label="Grant">
          <Select value={grant} onChange={onGrant} options={GRANTS} />
        </Field>
      </div>
      {grant === 'sign-in' && <RedirectUri owner={owner} />}
      <ClientFields {...props} />
      <div key={id} className="grid auto-cols-fr grid-flow-col items-start gap-3">
        {grant === 'sign-in' && (
          <Field label="Authorization URL" error={errors['oauth.authorizationUrl']}>
            <Input name="authorizationUrl" required defaultValue={start.authorizationUrl} />
          </Field>
        )}
        <Field label="Token URL" error={errors['oauth.tokenUrl']}>
          <Input name="tokenUrl" required defaultValue={start.tokenUrl} />
        </Field>
      </div>
      <Field label="Scopes" hint={provider.scopesHint} error={errors['oauth.scopes']}>
        <Input name="scopes" defaultValue={saved?.scopes} />
      </Field>
      <Folded title="More options" isOpen={Boolean(errors['oauth.parameters'])}>
        <Parameters key={id} grant={grant} errors={errors} parameters={start.parameters} />
        <Field label="Send the client secret">
          <Select name="clientAuth" value={clientAuth} onChange={setClientAuth} options={CLIENT_AUTHS} />
        </Field>
      </Folded>
    </>
  );
}

/** The server says where its provider is, and most let Signalbox register itself. */
export function ServerOAuthFields(props: OAuthFieldsProps): ReactNode {
  const { owner, grant, saved, errors } = props;
  const isOpen =
    grant === 'client-credentials' || Boolean(saved?.clientId) || OAUTH_FIELDS.some((name) => errors[name]);
  return (
    <Folded title="Client and scopes" isOpen={isOpen}>
      {grant === 'sign-in' && (
        <>
          <p className="text-faint text-xs">
            Leave these empty unless the provider makes you create a client yourself.
          </p>
          <RedirectUri owner={owner} />
        </>
      )}
      <ClientFields {...props} />
      <Field label="Scopes" hint="Left empty, those that the server asks for." error={errors['oauth.scopes']}>
        <Input name="scopes" defaultValue={saved?.scopes} />
      </Field>
      <Parameters grant={grant} errors={errors} parameters={saved?.parameters} />
    </Folded>
  );
}

function RedirectUri({ owner }: { owner: OAuthOwner }): ReactNode {
  const origin = useQuery(toolSettingsQuery).data?.publicUrl ?? location.origin;
  return (
    <Field label="Redirect URI" hint="Give this to the provider when you create the client there.">
      <CopyField label="Redirect URI" value={origin + signInPathOf({ ...owner, slug: owner.slug || '…' })} />
    </Field>
  );
}

function ClientFields({ saved, errors }: OAuthFieldsProps): ReactNode {
  return (
    <div className="grid grid-cols-2 items-start gap-3">
      <Field label="Client id" error={errors['oauth.clientId']}>
        <Input name="clientId" autoComplete="off" defaultValue={saved?.clientId} />
      </Field>
      <Field label="Client secret" error={errors['oauth.clientSecret']}>
        <SecretInput name="clientSecret" saved={saved?.hasSecret} />
      </Field>
    </div>
  );
}

interface ParametersProps extends Pick<OAuthFieldsProps, 'grant' | 'errors'> {
  parameters?: Record<string, string>;
}

function Parameters({ grant, errors, parameters = {} }: ParametersProps): ReactNode {
  const lines = Object.entries(parameters).map(([name, value]) => `${name}=${value}`);
  const where = grant === 'sign-in' ? "the sign-in's address" : 'the request for a token';
  return (
    <Field
      label="Extra parameters"
      hint={`One name=value on each line, added to ${where}. They are not secret.`}
      error={errors['oauth.parameters']}
    >
      <Textarea name="parameters" defaultValue={lines.join('\n')} />
    </Field>
  );
}

function Folded({ title, isOpen, children }: { title: string; isOpen?: boolean; children: ReactNode }): ReactNode {
  return (
    <details className="group" open={isOpen}>
      <summary className="flex cursor-pointer items-center gap-1.5 font-medium text-xs">
        <ChevronRight aria-hidden size={14} className="text-faint group-open:rotate-90" />
        {title}
      </summary>
      <div className="flex flex-col gap-3 pt-3">{children}</div>
    </details>
  );
}
