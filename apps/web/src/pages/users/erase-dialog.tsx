import { counted } from '@signalbox/conditions';
import type { HeldUser } from '@signalbox/contracts/users';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/query-client.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.ts';
import { Checkbox } from '../../ui/toggles.tsx';

export function EraseDialog({ id, held, onClose }: { id: string; held: HeldUser; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const [withKeyed, setWithKeyed] = useState(true);
  const keyed = held.values.filter(({ ownerKind }) => ownerKind === 'key').length;
  const erase = useMutation({
    mutationFn: () => api.post('/users/erase', { body: { id, keepKeyed: !withKeyed } }),
    async onSuccess({ runs, files, values }) {
      toast(`Erased ${counted(runs, 'run')}, ${counted(files, 'file')} and ${counted(values, 'value')}.`);
      await navigate({ to: '/users', replace: true });
      // Any page that was open may have shown something of theirs.
      queryClient.removeQueries({ type: 'inactive' });
      await queryClient.invalidateQueries();
    },
  });
  return (
    <Dialog
      title={`Erase ${id}?`}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="danger" busy={erase.isPending} onClick={() => erase.mutate()}>
            Erase
          </Button>
        </>
      }
    >
      <p className="text-muted">
        Their memory, chats, runs and files are deleted, with the reviews, ratings and hand-overs in them and the rows
        of data sets made from them. Any run that is under way is cancelled. This can’t be undone.
      </p>
      {keyed > 0 && (
        <Checkbox
          label={`Also ${counted(keyed, 'value')} that their runs wrote under a key, which others may share`}
          checked={withKeyed}
          onChange={setWithKeyed}
        />
      )}
      <p className="text-faint text-xs">
        The audit log keeps their id and that you erased them. Earlier backups are not changed.
      </p>
    </Dialog>
  );
}
