import type { Folder } from '@signalbox/contracts/folders';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { FolderCog, FolderInput, FolderPlus, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { flowsQuery } from '../../api/flows.ts';
import { queryClient } from '../../api/query-client.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { Button } from '../../ui/button.tsx';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { useRowCommands } from '../../ui/commands/commands.ts';
import { confirm } from '../../ui/confirm.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { AddFlowsDialog } from './add-flows-dialog.tsx';
import { FolderDialog } from './folder-dialog.tsx';

export function NewFolderButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <CommandButton icon={FolderPlus} onClick={() => setOpen(true)}>
        New folder
      </CommandButton>
      {isOpen && <FolderDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function FolderMenu({ folder }: { folder: Folder }): ReactNode {
  const isAdmin = useHasRole('admin');
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'add' | 'edit'>();
  const remove = useMutation({
    async mutationFn() {
      const body = folder.people ? 'A limited folder must be empty first.' : 'Its flows are kept, in no folder.';
      if (!(await confirm({ title: `Delete “${folder.name}”?`, body, action: 'Delete', danger: true }))) return;
      await api.delete('/folders/:id', { params: { id: folder.id } });
      await navigate({ to: '/flows' });
      await queryClient.invalidateQueries(flowsQuery);
    },
  });
  const deletion = { icon: Trash2, label: 'Delete folder…', run: () => remove.mutate() };
  const actions = [
    { icon: FolderInput, label: 'Move flows here…', run: () => setDialog('add') },
    { icon: Pencil, label: 'Edit folder…', run: () => setDialog('edit') },
    ...(isAdmin || !folder.people ? [deletion] : []),
  ];
  useRowCommands({ group: 'This folder', detail: folder.name }, actions);
  return (
    <>
      <Menu trigger={<Button icon={FolderCog}>Folder</Button>}>
        {actions.map((action) => (
          <MenuItem key={action.label} icon={action.icon} danger={action === deletion} onSelect={action.run}>
            {action.label}
          </MenuItem>
        ))}
      </Menu>
      {dialog === 'add' && <AddFlowsDialog folder={folder} onClose={() => setDialog(undefined)} />}
      {dialog === 'edit' && <FolderDialog folder={folder} onClose={() => setDialog(undefined)} />}
    </>
  );
}
