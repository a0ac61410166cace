import type { Folder } from '@signalbox/contracts/folders';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { flowsQuery } from '../../api/flows.ts';
import { foldersQuery } from '../../api/folders.ts';
import { queryClient } from '../../api/query-client.ts';
import { Checklist } from '../../ui/checklist.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { matches } from './filters.ts';
import { MoveWarning } from './move-warning.tsx';

export function AddFlowsDialog({ folder, onClose }: { folder: Folder; onClose: () => void }): ReactNode {
  const folders = useQuery(foldersQuery).data ?? [];
  const others = (useQuery(flowsQuery).data ?? [])
    .filter(({ folderId }) => folderId !== folder.id)
    .map((flow) => ({ ...flow, from: folders.find(({ id }) => id === flow.folderId) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const [words, setWords] = useState('');
  const [ticked, setTicked] = useState<string[]>([]);
  const chosen = others.filter(({ id }) => ticked.includes(id));
  const move = useMutation({
    meta: { inline: true },
    mutationFn: () => api.post('/flows/move', { body: { flowIds: chosen.map(({ id }) => id), folderId: folder.id } }),
    onSuccess: () => queryClient.invalidateQueries(flowsQuery).then(onClose),
  });
  const options = others.filter((flow) => matches(flow, {}, words)).map((flow) => ({ ...flow, hint: flow.from?.name }));
  return (
    <FormDialog
      title={`Move flows to “${folder.name}”`}
      action={chosen.length > 1 ? `Move ${chosen.length} flows` : 'Move'}
      busy={move.isPending}
      disabled={chosen.length === 0}
      error={move.error?.message}
      onClose={onClose}
      onSubmit={() => move.mutate()}
    >
      <Input
        type="search"
        aria-label="Filter flows"
        placeholder="Filter…"
        className="shrink-0"
        value={words}
        onChange={({ target }) => setWords(target.value)}
      />
      <div className="-m-1 max-h-72 overflow-y-auto p-1">
        <Checklist label="Flows" options={options} chosen={ticked} onChange={setTicked} />
        {options.length === 0 && <p className="text-muted">No other flow matches.</p>}
      </div>
      <MoveWarning from={chosen.map(({ from }) => from)} to={folder} />
    </FormDialog>
  );
}
