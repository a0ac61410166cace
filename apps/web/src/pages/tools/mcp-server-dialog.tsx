import type { McpServerView, SaveMcpServer } from '@signalbox/contracts/tools';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { announceCheck, reloadTools } from '../../api/tools.ts';
import { Segmented } from '../../ui/choices.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input, Textarea } from '../../ui/input.tsx';
import { NameAndSlug } from '../../ui/name-and-slug.tsx';
import { Select } from '../../ui/select.tsx';
import { GRANTS, OAUTH_FIELDS, oauthOf, ServerOAuthFields } from './oauth/oauth-fields.tsx';
import { signInIfNeeded } from './oauth/sign-in.tsx';
import { type SecretRow, SecretRows } from './secret-rows.tsx';

type Transport = McpServerView['address']['transport'];

interface McpServerDialogProps {
  /** Left out for a new one. */
  server?: McpServerView;
  stdioAllowed: boolean;
  onClose: () => void;
}

const TRANSPORTS = [
  { value: 'http', label: 'Streamable HTTP' },
  { value: 'stdio', label: 'Command (stdio)' },
] as const;

const SIGN_INS = [{ value: 'none', label: 'None, or secret headers' }, ...GRANTS] as const;

export function McpServerDialog({ server, stdioAllowed, onClose }: McpServerDialogProps): ReactNode {
  const [transport, setTransport] = useState<Transport>(server?.address.transport ?? 'http');
  const [secrets, setSecrets] = useState<SecretRow[] | undefined>(server?.secretNames.length ? undefined : []);
  const [signIn, setSignIn] = useState<(typeof SIGN_INS)[number]['value']>(server?.oauth?.grant ?? 'none');
  const [slug, setSlug] = useState(server?.slug ?? '');
  const grant = transport === 'http' && signIn !== 'none' ? signIn : undefined;
  const owner = { kind: 'server', slug } as const;
  const willSignIn = grant === 'sign-in' && (server?.oauth?.grant !== grant || server.oauth.needsSignIn);
  const save = useMutation({
    mutationFn(values: Record<string, string>) {
      const { name = '', url = '', command = '', args = '', timeoutSeconds } = values;
      const body: SaveMcpServer = {
        name,
        address: transport === 'http' ? { transport, url } : { transport, command, args: args.match(/.+/g) ?? [] },
        secrets: secrets && Object.fromEntries(secrets.map((row) => [row.name, row.value])),
        oauth: grant ? oauthOf(grant, values) : null,
        timeoutSeconds: Number(timeoutSeconds),
      };
      return server
        ? api.put('/tools/servers/:slug', { params: { slug: server.slug }, body })
        : api.post('/tools/servers', { body: { ...body, slug } });
    },
    meta: { inline: true },
    async onSuccess(check) {
      await (willSignIn ? reloadTools() : announceCheck(check));
      await signInIfNeeded(owner);
      onClose();
    },
  });
  const errors = fieldErrorsOf(save.error, ['name', 'slug', 'address', 'timeoutSeconds', ...OAUTH_FIELDS]);
  const saved: { url?: string; command?: string; args?: string[] } = server?.address ?? {};
  return (
    <FormDialog
      title={server ? `Edit ${server.name}` : 'Add an MCP server'}
      size="md"
      action={willSignIn ? 'Save and sign in' : 'Save and read tools'}
      busy={save.isPending}
      error={errors.other}
      onSubmit={save.mutate}
      onClose={onClose}
    >
      {server ? (
        <Field label="Name" error={errors.of.name}>
          <Input name="name" required defaultValue={server.name} />
        </Field>
      ) : (
        <NameAndSlug
          example="Payments"
          slugHint="Flows and policies know it by this."
          errors={errors.of}
          onSlug={setSlug}
        />
      )}
      {stdioAllowed && <Segmented label="Transport" value={transport} onChange={setTransport} options={TRANSPORTS} />}
      <div className="grid grid-cols-[1fr_6rem] items-start gap-3">
        {transport === 'http' ? (
          <Field
            key="url"
            label="URL"
            hint="A private address must be among the allowed hosts on the Tools page."
            error={errors.of.address}
          >
            <Input name="url" required placeholder="https://payments.example.com/mcp" defaultValue={saved.url} />
          </Field>
        ) : (
          <Field key="command" label="Command" hint="It runs on the server, without a shell." error={errors.of.address}>
            <Input name="command" required defaultValue={saved.command} />
          </Field>
        )}
        <Field label="Timeout" hint="In seconds." error={errors.of.timeoutSeconds}>
          <Input name="timeoutSeconds" type="number" required min={1} defaultValue={server?.timeoutSeconds ?? 30} />
        </Field>
      </div>
      {transport === 'stdio' && (
        <Field label="Arguments" hint="One on each line.">
          <Textarea name="args" defaultValue={saved.args?.join('\n')} />
        </Field>
      )}
      {transport === 'http' && (
        <Field label="Sign-in">
          <Select value={signIn} onChange={setSignIn} options={SIGN_INS} />
        </Field>
      )}
      {grant && <ServerOAuthFields owner={owner} grant={grant} saved={server?.oauth} errors={errors.of} />}
      <SecretRows
        noun={transport === 'http' ? 'header' : 'variable'}
        savedNames={server?.secretNames ?? []}
        rows={secrets}
        onChange={setSecrets}
      />
    </FormDialog>
  );
}
