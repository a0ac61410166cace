import type { ReactNode } from 'react';
import { AgentField } from '../../agents/agent-field.tsx';
import { OutputField } from '../parts/output-field.tsx';
import type { FormProps } from '../step-edits.ts';

export function SubagentForm({ step }: FormProps<'subagent'>): ReactNode {
  return (
    <>
      <AgentField step={step} startsOpen />
      <OutputField step={step} />
      <p className="text-faint text-xs">
        To let it transfer or delegate, connect it to another sub-agent and tick the hand-offs on that connection.
      </p>
    </>
  );
}
