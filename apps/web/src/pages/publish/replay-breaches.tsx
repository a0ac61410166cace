import { counted } from '@signalbox/conditions';
import type { Replay, ReplayBreach } from '@signalbox/contracts/replay';
import { Columns2, ShieldX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import type { RunNoun } from './replay-words.ts';
import { SideBySide } from './side-by-side.tsx';

export function ReplayBreaches({ replay, noun }: { replay: Replay; noun: RunNoun }): ReactNode {
  const [opened, open] = useState<ReplayBreach>();
  const titleOf = ({ runIds, flowId }: ReplayBreach): string =>
    `${counted(runIds.length, noun)} would break a guarantee${flowId === replay.flowId ? '' : ' of a flow that calls this one'}`;
  return (
    <>
      {replay.breaches.map((breach) => (
        <Callout
          key={`${breach.flowId} ${breach.id}`}
          tone="failed"
          icon={ShieldX}
          title={titleOf(breach)}
          actions={
            <Button size="sm" icon={Columns2} onClick={() => open(breach)}>
              Side by side
            </Button>
          }
        >
          {breach.name}. {breach.reason}
        </Callout>
      ))}
      {opened && (
        <SideBySide replay={replay} runIds={opened.runIds} title={titleOf(opened)} onClose={() => open(undefined)} />
      )}
    </>
  );
}
