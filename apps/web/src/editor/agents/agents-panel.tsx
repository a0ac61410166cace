import { type Agent, stepName } from '@signalbox/graph';
import { Bot, ChevronRight, Plus, Trash2 } from 'lucide-react';
import { Accordion } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { Editable } from '../../flow-ui/flows/editable.tsx';
import { useSession, useSessionState } from '../../session/context.ts';
import { closePanel } from '../../session/panes.ts';
import { Button } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Empty } from '../../ui/states.tsx';
import { addAgent, agentName, deleteAgent, stepsOf } from './agent-edits.ts';
import { AgentForm } from './agent-form.tsx';

function AgentDetails({ agent, isNew }: { agent: Agent; isNew: boolean }): ReactNode {
  const session = useSession();
  const usedBy = useSessionState(({ flow }) => stepsOf(flow, agent).map(stepName).join(', '));
  return (
    <Editable className="border-t p-3">
      <AgentForm agent={agent} isNew={isNew} />
      <div className="flex items-center justify-between gap-2">
        <p className="line-clamp-2 text-faint text-xs">
          {usedBy ? `Works at ${usedBy}.` : 'No step has this agent yet.'}
        </p>
        <Button size="sm" variant="ghost" icon={Trash2} onClick={() => deleteAgent(session, agent)}>
          Delete agent
        </Button>
      </div>
    </Editable>
  );
}

/** State that stays with one agent, whose id changes if someone else adds another under it at the same moment. */
function useAgentId(): [id: string, set: (id: string) => void] {
  const session = useSession();
  const agents = useSessionState((state) => state.flow.agents);
  const [chosen, setChosen] = useState<{ id: string; key?: string }>({ id: '' });
  const set = (id: string): void => {
    const at = session.state.flow.agents?.findIndex((agent) => agent.id === id) ?? -1;
    setChosen({ id, key: session.keysIn('agents')[at] });
  };
  return [chosen.key ? (agents?.[session.keysIn('agents').indexOf(chosen.key)]?.id ?? '') : chosen.id, set];
}

export function AgentsPanel(): ReactNode {
  const session = useSession();
  const agents = useSessionState((state) => state.flow.agents) ?? [];
  const readOnly = useSessionState((state) => state.readOnly);
  const [open, setOpen] = useAgentId();
  const [added, setAdded] = useAgentId();
  const addAndOpen = (): void => {
    const id = addAgent(session);
    setAdded(id);
    setOpen(id);
  };
  const add = !readOnly && (
    <Button size="sm" icon={Plus} onClick={addAndOpen}>
      New agent
    </Button>
  );
  return (
    <Panel label="Agents" title="Agents" actions={add} onClose={() => closePanel(session)}>
      {agents.length === 0 && (
        <Empty icon={Bot} title="No agents yet">
          An agent is a role, a goal and a model. Any number of steps can share one.
        </Empty>
      )}
      <Accordion.Root type="single" collapsible value={open} onValueChange={setOpen} className="flex flex-col gap-2">
        {agents.map((agent) => (
          <Accordion.Item
            key={agent.id}
            value={agent.id}
            data-fields-of={agent.id}
            className="rounded-lg border data-[state=open]:bg-page"
          >
            <Accordion.Header>
              <Accordion.Trigger className="group flex h-10 w-full items-center gap-2 rounded-lg px-3 text-left">
                <Bot aria-hidden size={15} className="text-model" />
                <span className="truncate font-medium">{agentName(agent)}</span>
                <span className="flex-1 truncate text-faint">{agent.role}</span>
                <ChevronRight aria-hidden size={14} className="text-faint group-aria-expanded:rotate-90" />
              </Accordion.Trigger>
            </Accordion.Header>
            <Accordion.Content>
              <AgentDetails agent={agent} isNew={agent.id === added} />
            </Accordion.Content>
          </Accordion.Item>
        ))}
      </Accordion.Root>
    </Panel>
  );
}
