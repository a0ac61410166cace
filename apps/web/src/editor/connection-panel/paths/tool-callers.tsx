import { stepName } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { type FieldAddress, readPointAt, useProblemsAt } from '../../../flow-ui/problems/field-address.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import { goTo } from '../../../session/focus.ts';
import { Button } from '../../../ui/button.tsx';

/** Leads from the `no-tools` hint to where a tool is chosen. */
export function ToolCallers({ address }: { address: FieldAddress }): ReactNode {
  const session = useSession();
  const { flow, shape } = useSessionState((state) => state);
  const lacksTools = useProblemsAt(address).some(({ rule }) => rule === 'no-tools');
  const step = readPointAt(flow, shape, address)?.node.step;
  if (!lacksTools || !step) return null;
  return (
    <Button size="sm" className="max-w-full self-start" onClick={() => goTo(session, { at: step.id })}>
      <span className="truncate">Give “{stepName(step)}” a tool</span>
    </Button>
  );
}
