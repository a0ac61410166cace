import {
  type Agent,
  agentIdOf,
  type Edit,
  type Flow,
  freshAgentId,
  namePool,
  type Step,
  stepName,
} from '@signalbox/graph';
import { useEditor } from '../editor/store.ts';
import { confirm } from '../ui/confirm.tsx';

export function agentName(agent: Agent): string {
  return agent.name?.trim() || agent.id;
}

export function stepsOf(flow: Flow, agent: Agent): Step[] {
  return flow.steps.filter((step) => agentIdOf(step) === agent.id);
}

export function changeAgent(agent: Agent, field: keyof Agent, value: unknown): void {
  const edit: Edit = { type: 'changeAgent', id: agent.id, place: [field], value };
  useEditor.getState().apply(`Edit ${agentName(agent)}`, [edit], { coalesce: `agent ${agent.id} ${field}` });
}

/** Adds an agent, gives it to the step if there is one, and returns its id. */
export function addAgent(step?: Step): string {
  const { flow, apply } = useEditor.getState();
  const name = namePool((flow.agents ?? []).map(agentName), ' ')('Agent');
  const id = freshAgentId(flow, name);
  const assign: Edit[] = step ? [{ type: 'change', id: step.id, place: ['agent'], value: id }] : [];
  apply('Add an agent', [{ type: 'addAgent', agent: { id, name } }, ...assign]);
  return id;
}

export async function deleteAgent(agent: Agent): Promise<void> {
  const { flow, apply } = useEditor.getState();
  const steps = stepsOf(flow, agent);
  const body = `These steps will have no agent: ${steps.map(stepName).join(', ')}.`;
  if (
    steps.length > 0 &&
    !(await confirm({ title: `Delete ${agentName(agent)}?`, body, action: 'Delete', danger: true }))
  )
    return;
  apply(`Delete ${agentName(agent)}`, [
    ...steps.map(({ id }): Edit => ({ type: 'change', id, place: ['agent'] })),
    { type: 'changeAgent', id: agent.id, place: [] },
  ]);
}
