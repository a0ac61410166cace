import { agentIdOf, type Connection } from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import type { Finding } from '../problem.ts';
import { changeFix } from '../reading/pointing.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const brokenReference: LintRule = {
  name: 'broken-reference',
  inFlow(context) {
    const { steps, connections = [], agents = [] } = context.flow;
    return [
      ...repeatedIds([...steps, ...connections]).map((id) => ({
        at: id,
        message: `The id "${id}" is used more than once, so a run can't tell which is meant. Steps and connections share one set of ids.`,
      })),
      ...repeatedIds(agents).map((id) => ({
        at: steps.find((step) => agentIdOf(step) === id)?.id ?? id,
        message: `More than one agent has the id "${id}", so a run can't tell which is meant.`,
      })),
      ...connections.flatMap((connection) => looseEnd(connection, context) ?? []),
      ...unknownAgents(context),
    ];
  },
};

function repeatedIds(items: { id: string }[]): string[] {
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const { id } of items) (seen.has(id) ? repeated : seen).add(id);
  return [...repeated];
}

function looseEnd(connection: Connection, { shape }: LintContext): Finding | undefined {
  const end = shape.node(connection.from) ? 'to' : 'from';
  if (shape.node(connection[end])) return undefined;
  return {
    at: connection.id,
    place: [end],
    message: `This connection ${end === 'to' ? 'leads to' : 'leaves'} "${connection[end]}", and there is no such step.`,
    fixes: [{ label: 'Remove the connection', edits: [{ type: 'remove', ids: [connection.id] }] }],
  };
}

function unknownAgents(context: LintContext): Finding[] {
  const ids = new Set(context.flow.agents?.map(({ id }) => id));
  return context.flow.steps.flatMap((step) => {
    const agent = agentIdOf(step);
    if (agent === undefined || ids.has(agent)) return [];
    const location = { at: step.id, place: ['agent'] };
    const nearest = context.nearest(agent, () => [...ids]);
    return {
      ...location,
      message: `${named(step)} names the agent "${agent}", and the flow has no such agent.`,
      fixes: nearest?.close ? [changeFix(`Use "${nearest.name}"`, location, nearest.name)] : undefined,
    };
  });
}
