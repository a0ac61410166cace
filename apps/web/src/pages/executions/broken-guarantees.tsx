import { counted } from '@signalbox/conditions';
import type { RunSummary } from '@signalbox/contracts/runs';
import { describeGuarantee, type Flow } from '@signalbox/graph';
import { ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Callout } from '../../ui/callout.tsx';

/** `flow` is the version that ran, so each guarantee reads as it did then. */
export function BrokenGuarantees({ run, flow }: { run: RunSummary; flow: Flow }): ReactNode {
  const broken = (flow.guarantees ?? []).filter(({ id }) => run.brokenGuarantees.includes(id));
  if (broken.length === 0) return null;
  return (
    <Callout
      tone="failed"
      icon={ShieldX}
      title={`This run broke ${counted(broken.length, 'guarantee')}`}
      className="m-2"
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
      <ul tabIndex={0} className="flex max-h-40 flex-col gap-1.5 overflow-y-auto">
        {broken.map((guarantee) => (
          <li key={guarantee.id}>
            {guarantee.name && `${guarantee.name}: `}
            {describeGuarantee(guarantee, flow)}.
          </li>
        ))}
      </ul>
    </Callout>
  );
}
