import type { Folder } from '@signalbox/contracts/folders';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { flowsQuery } from '../../api/flows.ts';
import { peopleQuery } from '../../api/people.ts';
import { queryClient } from '../../api/query-client.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { Callout } from '../../ui/callout.tsx';
import { Checklist } from '../../ui/checklist.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { Switch } from '../../ui/toggles.tsx';

/** Without a folder, it makes one. */
export function FolderDialog({ folder, onClose }: { folder?: Folder; onClose: () => void }): ReactNode {
  const isAdmin = useHasRole('admin');
  const navigate = useNavigate();
  const everyone = useQuery(peopleQuery).data?.people ?? [];
  // Sent only once touched, so that a rename can't undo what another admin has just chosen.
  const [people, setPeople] = useState<string[] | null>();
  const shown = people === undefined ? (folder?.people ?? null) : people;
  const save = useMutation({
    meta: { inline: true },
    mutationFn: (name: string) =>
      folder
        ? api.patch('/folders/:id', { params: { id: folder.id }, body: { name, people } })
        : api.post('/folders', { body: { name, people } }),
    async onSuccess({ id }) {
      await queryClient.invalidateQueries(flowsQuery);
      onClose();
      if (!folder) await navigate({ to: '/flows', search: { folder: id } });
    },
  });
  const errors = fieldErrorsOf(save.error, ['name']);
  return (
    <FormDialog
      title={folder ? 'Edit folder' : 'New folder'}
      action={folder ? 'Save' : 'Create'}
      busy={save.isPending}
      error={errors.other}
      onClose={onClose}
      onSubmit={({ name }: { name: string }) => save.mutate(name)}
    >
      <Field label="Name" error={errors.of.name}>
        <Input name="name" defaultValue={folder?.name} required maxLength={100} />
      </Field>
      {isAdmin && (
        <Switch
          label="Limit to chosen people"
          hint="Nobody else sees its flows, their runs or their reviews. Admins always do."
          checked={shown !== null}
          onChange={(isOn) => setPeople(isOn ? (folder?.people ?? []) : null)}
        />
      )}
      {isAdmin && shown && (
        <Checklist
          label="People"
          options={everyone
            .filter(({ role }) => role !== 'admin')
            .map(({ id, name, email }) => ({ id, name, hint: email }))}
          chosen={shown}
          onChange={setPeople}
        />
      )}
      {folder?.people && !shown && <Callout tone="undecided">Everyone will see its flows and their past runs.</Callout>}
    </FormDialog>
  );
}
