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
import { useEditor } from '../../session/store.ts';
import { confirm } from '../../ui/confirm.tsx';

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

/** Adds an agent and returns its id. With a step, it is that step's agent and takes its name. */
export function addAgent(step?: Step): string {
  const { flow, apply } = useEditor.getState();
  const name = namePool((flow.agents ?? []).map(agentName), ' ')(step ? stepName(step) : 'Agent');
  const id = freshAgentId(flow, name);
  const assign: Edit[] = step ? [{ type: 'change', id: step.id, place: ['agent'], value: id }] : [];
  apply('Add an agent', [{ type: 'addAgent', agent: { id, name } }, ...assign]);
  return id;
}

export async function deleteAgent(agent: Agent): Promise<void> {
  const steps = stepsOf(useEditor.getState().flow, agent);
  const body = `These steps will have no agent: ${steps.map(stepName).join(', ')}.`;
  if (
    steps.length > 0 &&
    !(await confirm({ title: `Delete ${agentName(agent)}?`, body, action: 'Delete', danger: true }))
  )
    return;
  useEditor
    .getState()
    .apply(`Delete ${agentName(agent)}`, (flow) => [
      ...stepsOf(flow, agent).map(({ id }): Edit => ({ type: 'change', id, place: ['agent'] })),
      { type: 'changeAgent', id: agent.id, place: [] },
    ]);
}
