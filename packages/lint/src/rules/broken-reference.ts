import {
  agentIdOf,
  type Connection,
  flowCalledBy,
  type Guarantee,
  hasBody,
  referencesOf,
  type StepNode,
} from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import type { Finding } from '../problem.ts';
import { changeFix } from '../reading/pointing.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const brokenReference: LintRule = {
  name: 'broken-reference',
  inFlow(context) {
    const { steps, connections = [], agents = [], guarantees = [] } = context.flow;
    return [
      ...repeatedIds([...steps, ...connections, ...guarantees]).map((id) => ({
        at: id,
        message: `The id "${id}" is used more than once, so a run can't tell which is meant. Steps, connections and guarantees share one set of ids.`,
      })),
      ...repeatedIds(agents).map((id) => ({
        at: steps.find((step) => agentIdOf(step) === id)?.id ?? id,
        message: `More than one agent has the id "${id}", so a run can't tell which is meant.`,
      })),
      ...connections.flatMap((connection) => looseEnd(connection, context) ?? []),
      ...context.shape.nodes.flatMap((node) => brokenParent(node, context) ?? unusableId(node) ?? []),
      ...unknownAgents(context),
      ...guarantees.flatMap((guarantee) => unknownIds(guarantee, context)),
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

function brokenParent({ step, parent }: StepNode, context: LintContext): Finding | undefined {
  if (parent || step.parent === undefined) return undefined;
  const location = { at: step.id, place: ['parent'] };
  const target = context.shape.node(step.parent)?.step;
  const eaches = (): string[] =>
    context.flow.steps.flatMap((other) => (hasBody(other) && other !== step ? other.id : []));
  const nearest = target ? undefined : context.nearest(step.parent, eaches);
  const fault = hasBody(target)
    ? 'which puts it inside itself'
    : target
      ? 'which is no For each'
      : 'and there is no such step';
  return {
    ...location,
    message: `${named(step)} names "${step.parent}" as its parent, ${fault}.`,
    fixes: [
      ...(nearest?.close ? [changeFix(`Use "${nearest.name}"`, location, nearest.name)] : []),
      changeFix('Put it at the top level', location, undefined),
    ],
  };
}

function unusableId({ step, body }: StepNode): Finding | undefined {
  if (!body || !/[/[\]]/.test(step.id)) return undefined;
  const message = `The id of a For each can't hold "/", "[" or "]", as a run names its steps like this: ${step.id}[0]/step.`;
  return { at: step.id, place: ['id'], message };
}

/** What a called flow holds is not known here. */
function unknownIds(guarantee: Guarantee, context: LintContext): Finding[] {
  const { steps, connections = [] } = context.flow;
  return referencesOf(guarantee).flatMap(({ id, place }) => {
    if (context.shape.node(id)) return [];
    const takesConnection = place[0] === 'after';
    const ids = (takesConnection ? [...steps, ...connections] : steps).map((owner) => owner.id);
    if (ids.includes(id) || steps.some((step) => flowCalledBy(step) && id.startsWith(`${step.id}/`))) return [];
    const location = { at: guarantee.id, place };
    const nearest = context.nearest(id, () => ids);
    return {
      ...location,
      message: `This guarantee names "${id}", and there is no such step${takesConnection ? ' or connection' : ''}.`,
      fixes: nearest?.close ? [changeFix(`Use "${nearest.name}"`, location, nearest.name)] : undefined,
    };
  });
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
