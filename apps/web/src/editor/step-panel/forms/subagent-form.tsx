import { LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { isEntry } from '../../../flow-ui/scene/cards.ts';
import { useSessionState } from '../../../session/context.ts';
import { Button } from '../../../ui/button.tsx';
import { Callout } from '../../../ui/callout.tsx';
import { runCommand } from '../../../ui/commands/commands.ts';
import { AgentField } from '../../agents/agent-field.tsx';
import { ModelFilesField } from '../../fields/files-field.tsx';
import { OutputField } from '../../fields/output-field.tsx';
import type { FormProps } from '../../fields/step-edits.ts';

export function SubagentForm({ step }: FormProps<'subagent'>): ReactNode {
  const entry = useSessionState(({ shape }) => {
    const node = shape.node(step.id);
    return node !== undefined && isEntry(node, shape);
  });
  return (
    <>
      {entry ? (
        <Callout>This is the entry: the work comes to it first.</Callout>
      ) : (
        <Button icon={LogIn} className="self-start" onClick={() => runCommand('make-entry')}>
          Make it the entry
        </Button>
      )}
      <AgentField step={step} startsOpen />
      <ModelFilesField step={step} />
      <OutputField step={step} />
      <p className="text-faint text-xs">
        To let it transfer or delegate, connect it to another sub-agent and tick the hand-offs on that connection.
      </p>
    </>
  );
}
