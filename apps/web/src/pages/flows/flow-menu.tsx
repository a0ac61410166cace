import type { FlowSummary } from '@signalbox/contracts/flows';
import { useMutation } from '@tanstack/react-query';
import { Copy, Download, Ellipsis, FolderInput, Pencil, Trash2, Waypoints } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { flowsQuery } from '../../api/flows.ts';
import { queryClient } from '../../api/query-client.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { useMayRename } from '../../flow-ui/flows/may-rename.ts';
import { UsedByNote } from '../../flow-ui/flows/used-by.tsx';
import { Button } from '../../ui/button.tsx';
import { useRowCommands } from '../../ui/commands/commands.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { Menu, MenuItem, MenuSeparator } from '../../ui/menu.tsx';
import { deleteFlow } from './delete-flow.tsx';
import { OrganiseDialog } from './organise-dialog.tsx';

export function FlowMenu({ flow }: { flow: FlowSummary }): ReactNode {
  const mayEdit = useHasRole('developer');
  const mayRename = useMayRename(flow);
  const [renaming, setRenaming] = useState(false);
  const [organising, setOrganising] = useState(false);
  const [showsUsers, setShowsUsers] = useState(false);
  const change = useMutation({
    mutationFn: (request: () => Promise<unknown>) => request(),
    onSuccess: () => {
      setRenaming(false);
      return queryClient.invalidateQueries(flowsQuery);
    },
  });
  const edits = [
    ...(mayRename ? [{ icon: Pencil, label: 'Rename…', run: () => setRenaming(true) }] : []),
    { icon: FolderInput, label: 'Folder, tags and owner…', run: () => setOrganising(true) },
    { icon: Waypoints, label: 'Used by…', run: () => setShowsUsers(true) },
    {
      icon: Copy,
      label: 'Duplicate',
      run: () => change.mutate(() => api.post('/flows/:id/duplicate', { params: { id: flow.id } })),
    },
  ];
  const exports = (['yaml', 'json'] as const).map((format) => ({
    icon: Download,
    label: `Export as ${format.toUpperCase()}`,
    run: () => location.assign(api.url('/flows/:id/export', { params: { id: flow.id }, query: { format } })),
  }));
  const actions = mayEdit ? [...edits, ...exports] : exports;
  const deletion = {
    icon: Trash2,
    label: 'Delete…',
    offered: mayEdit,
    run: () => change.mutate(() => deleteFlow(flow)),
  };
  useRowCommands({ group: 'Each flow', detail: flow.name }, [...actions, deletion]);
  return (
    <>
      <Menu
        trigger={
          <Button
            variant="ghost"
            size="sm"
            icon={Ellipsis}
            aria-label={`Actions for ${flow.name}`}
            className="relative"
          />
        }
      >
        {actions.map(({ icon, label, run }) => (
          <MenuItem key={label} icon={icon} onSelect={run}>
            {label}
          </MenuItem>
        ))}
        {mayEdit && <MenuSeparator />}
        {mayEdit && (
          <MenuItem danger icon={Trash2} onSelect={deletion.run}>
            {deletion.label}
          </MenuItem>
        )}
      </Menu>
      {organising && <OrganiseDialog flow={flow} onClose={() => setOrganising(false)} />}
      {showsUsers && (
        <Dialog title={flow.name} onClose={() => setShowsUsers(false)}>
          <UsedByNote kind="flow" name={flow.slug} />
        </Dialog>
      )}
      <FormDialog
        open={renaming}
        title="Rename flow"
        onClose={() => setRenaming(false)}
        onSubmit={(form: { name: string }) =>
          change.mutate(() => api.put('/flows/:id/name', { params: { id: flow.id }, body: form }))
        }
        action="Rename"
        busy={change.isPending}
      >
        <Field label="Name">
          <Input name="name" defaultValue={flow.name} required maxLength={200} />
        </Field>
      </FormDialog>
    </>
  );
}
