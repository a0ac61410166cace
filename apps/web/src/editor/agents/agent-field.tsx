import type { StepOf } from '@signalbox/graph';
import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Select } from '../../ui/select.tsx';
import { changeStep } from '../fields/step-edits.ts';
import { addAgent, agentName, stepsOf } from './agent-edits.ts';
import { AgentForm } from './agent-form.tsx';

interface AgentFieldProps {
  step: StepOf<'task' | 'prompt' | 'subagent'>;
  startsOpen?: boolean;
}

/** Chooses a step's agent, or makes or edits one without leaving the step. */
export function AgentField({ step, startsOpen = false }: AgentFieldProps): ReactNode {
  const session = useSession();
  const flow = useSessionState((state) => state.flow);
  const [open, setOpen] = useState(startsOpen);
  const [added, setAdded] = useState<string>();
  const { agents = [] } = flow;
  const agent = agents.find(({ id }) => id === step.agent);
  const sharedBy = agent && open ? stepsOf(flow, agent).length : 0;
  const add = (): void => {
    setAdded(addAgent(session, step));
    setOpen(true);
  };
  return (
    <div className="flex flex-col gap-2">
      <Field label="Agent">
        <div className="flex gap-1.5">
          <Select
            className="flex-1"
            placeholder={agents.length > 0 ? 'Choose an agent…' : 'No agents yet'}
            value={step.agent}
            options={agents.map((it) => ({ value: it.id, label: agentName(it) }))}
            onChange={(id) => changeStep(session, step, ['agent'], id)}
          />
          {agent && (
            <IconButton size="md" icon={Pencil} label="Edit agent" aria-pressed={open} onClick={() => setOpen(!open)} />
          )}
          {agent ? (
            <IconButton size="md" variant="secondary" icon={Plus} label="New agent" onClick={add} />
          ) : (
            <Button icon={Plus} onClick={add}>
              New agent
            </Button>
          )}
        </div>
      </Field>
      {agent && open && (
        <div className="flex flex-col gap-3 rounded-lg border bg-page p-3">
          {sharedBy > 1 && <p className="text-muted text-xs">{sharedBy} steps share this agent, and change with it.</p>}
          <AgentForm key={agent.id} agent={agent} isNew={agent.id === added} />
        </div>
      )}
    </div>
  );
}
