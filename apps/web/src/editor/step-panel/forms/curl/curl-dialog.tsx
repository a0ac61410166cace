import type { StepOf } from '@signalbox/graph';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { argumentOf } from '../../../../api/argument-schema.ts';
import { api } from '../../../../api/client.ts';
import { fieldErrorsOf } from '../../../../api/field-errors.ts';
import { useHasRole } from '../../../../api/signed-in.ts';
import { catalogueQuery, reloadTools, toolSettingsQuery } from '../../../../api/tools.ts';
import { useSession } from '../../../../session/context.ts';
import { Callout } from '../../../../ui/callout.tsx';
import { Field } from '../../../../ui/field.tsx';
import { FormDialog } from '../../../../ui/form-dialog.tsx';
import { Input, Textarea } from '../../../../ui/input.tsx';
import { SecretInput } from '../../../../ui/secret-input.tsx';
import { Select } from '../../../../ui/select.tsx';
import { isStandIn } from './curl-secrets.ts';
import { CurlError } from './curl-words.ts';
import { type PastedRequest, readCurl } from './read-curl.ts';

// No credential can have these names.
const [NEW, NONE] = ['+new', '+none'];

export function CurlDialog({ step, onClose }: { step: StepOf<'action'>; onClose: () => void }): ReactNode {
  const session = useSession();
  const isAdmin = useHasRole('admin');
  const [line, setLine] = useState('');
  const [chosen, choose] = useState<string>();
  const { request, fault } = useMemo(() => attempt(line), [line]);
  const { signIn, host, notes = [] } = request ?? {};
  const names = useCredentialNames();
  const stored = useQuery({ ...toolSettingsQuery, enabled: isAdmin }).data?.credentials;
  const usable =
    stored?.filter((one) => one.host === host || one.host === host?.replace(/:\d+$/, '')).map(({ name }) => name) ??
    names;
  const canStore = isAdmin && host !== undefined;
  const options = [
    ...(canStore ? [{ value: NEW, label: 'A new credential' }] : []),
    ...usable.map((name) => ({ value: name, label: name })),
    { value: NONE, label: 'Nothing for now' },
  ];
  const auth = options.find(({ value }) => value === chosen)?.value ?? (canStore ? NEW : NONE);

  const fill = useMutation({
    async mutationFn({ slug = '', secret = '' }: Record<string, string>) {
      if (signIn && host && auth === NEW) {
        const { credentials } = await api.get('/tools/settings');
        if (credentials.some(({ name }) => name === slug)) throw new Error(`There is already a credential “${slug}”.`);
        await api.put('/tools/credentials/:slug', { params: { slug }, body: { ...signIn, host, secret } });
        await reloadTools();
      }
      const credential = signIn && auth !== NONE && { auth: auth === NEW ? slug : auth };
      const value = { ...request?.args, ...credential };
      session.apply('Paste a cURL line', () => [{ type: 'change', id: step.id, place: ['args'], value }]);
    },
    meta: { inline: true },
    onSuccess: onClose,
  });
  const errors = fieldErrorsOf(fill.error, ['slug', 'secret']);
  return (
    <FormDialog
      title="Paste a cURL line"
      description="From a browser, Postman or an API’s manual. It replaces the step’s arguments."
      size="md"
      action="Fill in the step"
      disabled={!request}
      busy={fill.isPending}
      error={errors.other}
      onSubmit={fill.mutate}
      onClose={onClose}
    >
      <Field label="cURL line" error={fault}>
        <Textarea
          className="max-h-48 min-h-28 break-all font-mono text-xs"
          spellCheck={false}
          placeholder="curl https://api.example.com/orders -H 'Accept: application/json'"
          value={line}
          onChange={({ target }) => setLine(target.value)}
        />
      </Field>
      {signIn && (
        <Field
          label="Sign in with"
          hint={`The line holds a secret, which stays out of the flow.${isAdmin ? '' : ' An admin can store it as a credential on the Tools page.'}`}
        >
          <Select options={options} value={auth} onChange={choose} />
        </Field>
      )}
      {signIn && auth === NEW && (
        <div key={`${host} ${signIn.secret}`} className="grid grid-cols-2 items-start gap-3">
          <Field label="Name of the credential" error={errors.of.slug}>
            <Input name="slug" required defaultValue={nameFor(host ?? '', names)} />
          </Field>
          <Field
            label={{ bearer: 'Token', basic: 'Password', header: signIn.label, query: signIn.label }[signIn.kind]}
            hint={`Sent only to ${host}.`}
            error={errors.of.secret}
          >
            <SecretInput name="secret" required defaultValue={isStandIn(signIn.secret) ? '' : signIn.secret} />
          </Field>
        </div>
      )}
      <div role="status" className="empty:hidden">
        {notes.length > 0 && (
          <Callout tone="undecided">
            <ul className="flex flex-col gap-1">
              {[...new Set(notes)].map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          </Callout>
        )}
      </div>
    </FormDialog>
  );
}

function attempt(line: string): { request?: PastedRequest; fault?: string } {
  try {
    return line.trim() === '' ? {} : { request: readCurl(line) };
  } catch (thrown) {
    if (thrown instanceof CurlError) return { fault: thrown.message };
    throw thrown;
  }
}

function useCredentialNames(): string[] {
  const schema = useQuery(catalogueQuery).data?.tools.find(({ name }) => name === 'http')?.inputSchema;
  const auth = argumentOf(schema, schema).properties.find(([name]) => name === 'auth')?.[1];
  return argumentOf(auth, schema).choices?.map(String) ?? [];
}

function nameFor(host: string, taken: string[]): string {
  const base =
    host.split(/[.:]/).find((part) => /^[a-z][a-z\d-]{0,40}$/.test(part) && !/^(api|www)$/.test(part)) ?? 'api';
  let name = base;
  for (let copy = 2; taken.includes(name); copy++) name = `${base}-${copy}`;
  return name;
}
