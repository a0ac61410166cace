import type { FlowSummary } from '@signalbox/contracts/flows';
import { type ReactNode, useState } from 'react';
import { cancelRuns, countedRuns } from '../../api/cancel-runs.ts';
import { api } from '../../api/client.ts';
import { rememberFlow } from '../../api/flows.ts';
import { confirm } from '../../ui/confirm.tsx';
import { toast } from '../../ui/toast.ts';
import { Checkbox } from '../../ui/toggles.tsx';

export async function unpublish({ id, isEntryPolicy }: FlowSummary): Promise<void> {
  const { cancelled: count } = await cancelRuns(id, { atWork: true, dryRun: true });
  const chosen = { cancels: false };
  const body = (
    <div className="grid gap-3">
      <p>
        {isEntryPolicy
          ? 'With no active policy, the gateway forwards no tool call.'
          : 'Its clocks, webhooks and chats will start no more runs, and other flows can’t call it.'}
      </p>
      <CancelToo count={count} onChange={(cancels) => Object.assign(chosen, { cancels })} />
    </div>
  );
  if (!(await confirm({ title: 'Unpublish this flow?', body, action: 'Unpublish', danger: true }))) return;
  rememberFlow(await api.delete('/flows/:id/publish', { params: { id } }));
  if (chosen.cancels) toast.success(`Cancelled ${countedRuns((await cancelRuns(id, { atWork: true })).cancelled)}`);
}

function CancelToo({ count, onChange }: { count: number; onChange: (checked: boolean) => void }): ReactNode {
  const [checked, setChecked] = useState(false);
  return (
    <Checkbox
      label="Also cancel what is queued or running"
      hint={`${countedRuns(count)} at the moment. Runs that wait for a person are kept.`}
      checked={checked}
      onChange={(on) => {
        setChecked(on);
        onChange(on);
      }}
    />
  );
}
