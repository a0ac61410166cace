import { counted } from '@signalbox/conditions';
import type { ImportedApi } from '@signalbox/contracts/apis';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../../api/client.ts';
import { fieldErrorsOf } from '../../../api/field-errors.ts';
import { reloadTools } from '../../../api/tools.ts';
import { Callout } from '../../../ui/callout.tsx';
import { Combobox } from '../../../ui/combobox.tsx';
import { Field } from '../../../ui/field.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Input } from '../../../ui/input.tsx';
import { NameAndSlug } from '../../../ui/name-and-slug.tsx';
import { Select } from '../../../ui/select.tsx';
import type { ReadDocument } from './document-dialog.tsx';
import { OperationList } from './operation-list.tsx';

export type StoredCredential = { name: string; host: string };

interface ApiDialogProps {
  /** Left out for a new one. */
  saved?: ImportedApi;
  /** Left out where only the settings change. */
  read?: ReadDocument;
  credentials: StoredCredential[];
  onClose: () => void;
}

export function ApiDialog({ saved, read, credentials, onClose }: ApiDialogProps): ReactNode {
  const { title, servers = [], signIns = [], operations: listed = [] } = read?.outline ?? {};
  const [baseUrl, setBaseUrl] = useState(saved?.baseUrl ?? servers[0] ?? '');
  const [credential, setCredential] = useState(saved?.credential ?? '');
  const [chosen, setChosen] = useState(
    () =>
      new Set(
        listed.filter(({ name, problem }) => !problem && saved?.operations.includes(name)).map(({ name }) => name),
      ),
  );
  const dropped = (read && saved?.operations.filter((name) => !chosen.has(name))) || [];
  const save = useMutation({
    mutationFn({ slug = '', name = '' }: Record<string, string>) {
      const settings = { name, baseUrl: baseUrl.trim(), credential: credential || null };
      const imported = read && { document: read.document, operations: [...chosen] };
      if (imported && !saved) return api.post('/tools/apis', { body: { slug, ...settings, ...imported } });
      return api.put('/tools/apis/:slug', { params: { slug: saved?.slug ?? '' }, body: { ...settings, ...imported } });
    },
    meta: { inline: true },
    onSuccess: () => reloadTools().then(onClose),
  });
  const errors = fieldErrorsOf(save.error, ['name', 'slug', 'baseUrl', 'credential']);
  return (
    <FormDialog
      title={read ? 'Choose operations' : `Edit ${saved?.name}`}
      size={read ? 'lg' : 'md'}
      insistent
      action={read ? `Import ${counted(chosen.size, 'operation')}` : 'Save'}
      disabled={read && chosen.size === 0}
      busy={save.isPending}
      error={errors.other}
      onSubmit={save.mutate}
      onClose={onClose}
    >
      {saved ? (
        <Field label="Name" error={errors.of.name}>
          <Input name="name" required defaultValue={saved.name} />
        </Field>
      ) : (
        <NameAndSlug
          example="Shop"
          suggested={title}
          slugHint="Its tools are named slug.operation."
          errors={errors.of}
        />
      )}
      <div className="grid grid-cols-2 items-start gap-3">
        <Field label="Address" hint="Each operation’s path is added to this." error={errors.of.baseUrl}>
          <Combobox
            required
            placeholder="https://api.example.com/v1"
            options={servers.map((value) => ({ value }))}
            value={baseUrl}
            onChange={setBaseUrl}
          />
        </Field>
        <Field
          label="Credential"
          hint={signIns.length > 0 && `It takes ${signIns.join(', or ')}.`}
          error={errors.of.credential}
        >
          <Select
            options={[
              { value: '', label: 'None' },
              ...credentials.map(({ name, host }) => ({ value: name, label: `${name} (${host})` })),
            ]}
            value={credential}
            onChange={setCredential}
          />
        </Field>
      </div>
      {read && <OperationList operations={listed} chosen={chosen} onChange={setChosen} />}
      {dropped.length > 0 && (
        <Callout tone="undecided">
          These will no longer be tools, and steps that call them will fail: {dropped.join(', ')}.
        </Callout>
      )}
    </FormDialog>
  );
}
