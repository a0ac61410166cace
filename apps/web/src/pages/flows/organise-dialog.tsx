import type { FlowSummary } from '@signalbox/contracts/flows';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { flowsQuery } from '../../api/flows.ts';
import { foldersQuery } from '../../api/folders.ts';
import { peopleQuery } from '../../api/people.ts';
import { queryClient } from '../../api/query-client.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { Select } from '../../ui/select.tsx';
import { tagsOf } from './filters.ts';
import { MoveWarning } from './move-warning.tsx';

const MOST_SUGGESTED = 12;

/** Only what was touched, so that the rest stays as others have set it meanwhile. */
interface Changes {
  folderId?: string | null;
  ownerId?: string | null;
  tags?: string;
}

async function organise(id: string, { folderId, ownerId, tags }: Changes): Promise<void> {
  if (folderId !== undefined) await api.post('/flows/move', { body: { flowIds: [id], folderId } });
  const listed = tags?.split(',').filter((tag) => tag.trim());
  await api.patch('/flows/:id', { params: { id }, body: { ownerId, tags: listed } });
}

export function OrganiseDialog({ flow, onClose }: { flow: FlowSummary; onClose: () => void }): ReactNode {
  const isAdmin = useHasRole('admin');
  const folders = useQuery(foldersQuery).data ?? [];
  const people = useQuery(peopleQuery).data?.people ?? [];
  const inUse = tagsOf(useQuery(flowsQuery).data ?? []).slice(0, MOST_SUGGESTED);
  const [changes, setChanges] = useState<Changes>({});
  const save = useMutation({
    meta: { inline: true },
    mutationFn: () => organise(flow.id, changes),
    onSuccess: () => queryClient.invalidateQueries(flowsQuery).then(onClose),
  });
  const { folderId = flow.folderId, ownerId = flow.ownerId, tags = flow.tags.join(', ') } = changes;
  const [from, to] = [flow.folderId, folderId].map((wanted) => folders.find(({ id }) => id === wanted));
  const isKept = Boolean(from?.people) && !isAdmin;
  const owners = people.filter(
    ({ id, role }) => id === ownerId || role === 'admin' || (to?.people?.includes(id) ?? true),
  );
  const errors = fieldErrorsOf(save.error, ['tags']);
  return (
    <FormDialog
      title={`Organise “${flow.name}”`}
      action="Save"
      busy={save.isPending}
      error={errors.other}
      onClose={onClose}
      onSubmit={() => save.mutate()}
    >
      <Field label="Folder" hint={isKept && 'Only an admin can move a flow out of a limited folder.'}>
        <Select
          value={folderId ?? ''}
          disabled={isKept}
          options={[{ value: '', label: 'No folder' }, ...folders.map(({ id, name }) => ({ value: id, label: name }))]}
          onChange={(id) => setChanges({ ...changes, folderId: id || null })}
        />
      </Field>
      <MoveWarning from={[from]} to={to} />
      <Field
        label="Tags"
        hint={`With commas between.${inUse.length > 0 ? ` In use: ${inUse.join(', ')}` : ''}`}
        error={errors.of.tags}
      >
        <Input value={tags} onChange={({ target }) => setChanges({ ...changes, tags: target.value })} />
      </Field>
      <Field label="Owner" hint="Whom to ask about it. This gives no access.">
        <Select
          value={ownerId ?? ''}
          options={[{ value: '', label: 'No owner' }, ...owners.map(({ id, name }) => ({ value: id, label: name }))]}
          onChange={(id) => setChanges({ ...changes, ownerId: id || null })}
        />
      </Field>
    </FormDialog>
  );
}
