import { stepName } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { readPointAt, type Site, useProblemsAt } from '../../../flow-ui/problems/site.ts';
import { goTo } from '../../../session/focus.ts';
import { useEditor } from '../../../session/store.ts';
import { Button } from '../../../ui/button.tsx';

/** Leads from the `no-tools` hint to where a tool is chosen. */
export function ToolCallers({ site }: { site: Site }): ReactNode {
  const { flow, shape } = useEditor();
  const lacksTools = useProblemsAt(site).some(({ rule }) => rule === 'no-tools');
  const step = readPointAt(flow, shape, site)?.node.step;
  if (!lacksTools || !step) return null;
  return (
    <Button size="sm" className="max-w-full self-start" onClick={() => goTo({ at: step.id })}>
      <span className="truncate">Give “{stepName(step)}” a tool</span>
    </Button>
  );
}
