import { stepName } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { type Site, vantageAt } from '../../condition-editor/site.ts';
import { goTo } from '../../editor/focus.ts';
import { useEditor } from '../../editor/store.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';

/** A prompt decides a Tool Result Condition only after a tool call, so with no tools it never does. */
export function ToolCallers({ site }: { site: Site }): ReactNode {
  const { flow, shape } = useEditor();
  const step = vantageAt(flow, shape, site)?.node.step;
  if (step?.type !== 'prompt') return null;
  const agent = flow.agents?.find(({ id }) => id === step.agent);
  if ([step.tools, agent?.tools, agent?.knowledge].some((names) => names?.length)) return null;
  return (
    <Callout
      tone="undecided"
      className="text-xs"
      actions={
        <Button size="sm" onClick={() => goTo({ at: step.id })}>
          Give it a tool
        </Button>
      }
    >
      “{stepName(step)}” has no tools, so it never has a tool result and this never passes.
    </Callout>
  );
}
