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
import type { FlowSession } from '../../session/session.ts';
import { confirm } from '../../ui/confirm.tsx';

export function agentName(agent: Agent): string {
  return agent.name?.trim() || agent.id;
}

export function stepsOf(flow: Flow, agent: Agent): Step[] {
  return flow.steps.filter((step) => agentIdOf(step) === agent.id);
}

export function changeAgent(session: FlowSession, agent: Agent, field: keyof Agent, value: unknown): void {
  const edit: Edit = { type: 'changeAgent', id: agent.id, place: [field], value };
  session.apply(`Edit ${agentName(agent)}`, () => [edit], { coalesce: `agent ${agent.id} ${field}` });
}

/** Adds an agent and returns its id. With a step, it is that step's agent and takes its name. */
export function addAgent(session: FlowSession, step?: Step): string {
  const { flow } = session.state;
  const name = namePool((flow.agents ?? []).map(agentName), ' ')(step ? stepName(step) : 'Agent');
  const id = freshAgentId(flow, name);
  const assign: Edit[] = step ? [{ type: 'change', id: step.id, place: ['agent'], value: id }] : [];
  session.apply('Add an agent', () => [{ type: 'addAgent', agent: { id, name } }, ...assign]);
  return id;
}

export async function deleteAgent(session: FlowSession, agent: Agent): Promise<void> {
  const steps = stepsOf(session.state.flow, agent);
  const body = `These steps will have no agent: ${steps.map(stepName).join(', ')}.`;
  if (
    steps.length > 0 &&
    !(await confirm({ title: `Delete ${agentName(agent)}?`, body, action: 'Delete', danger: true }))
  )
    return;
  session.apply(`Delete ${agentName(agent)}`, (flow) => [
    ...stepsOf(flow, agent).map(({ id }): Edit => ({ type: 'change', id, place: ['agent'] })),
    { type: 'changeAgent', id: agent.id, place: [] },
  ]);
}
