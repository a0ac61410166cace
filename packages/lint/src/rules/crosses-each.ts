import {
  ancestorsOf,
  type Connection,
  canMoveToBody,
  type Edit,
  moveToBody,
  type StepNode,
  stepName,
} from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import type { Finding, Fix } from '../problem.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

/** A move takes a pass over the flow, so only the first few problems come with one. */
const MOVES_OFFERED = 20;

interface Crossing {
  connection: Connection;
  from: StepNode;
  to: StepNode;
}

export const crossesEach: LintRule = {
  name: 'crosses-each',
  inFlow(context) {
    const crossings = (context.flow.connections ?? []).flatMap((connection) => {
      const [from, to] = [context.shape.node(connection.from), context.shape.node(connection.to)];
      return from && to && from.parent !== to.parent ? { connection, from, to } : [];
    });
    return crossings.map((crossing, place) => findingAt(crossing, place < MOVES_OFFERED, context));
  },
};

function findingAt(crossing: Crossing, mayMove: boolean, context: LintContext): Finding {
  const { connection, from, to } = crossing;
  const [source, target] = sideBySide(from, to);
  const message =
    source === from
      ? `This connection leads into ${named(target.step)}, so it is never taken. Each item starts at the first step of the body.`
      : `This connection leads out of ${named(source.step)}, so it is never taken. A run goes on from the For each itself, once all its items have ended.`;
  const removal: Fix = { label: 'Remove the connection', edits: [{ type: 'remove', ids: [connection.id] }] };
  const fixes =
    source === target ? [] : [redrawn(crossing, source, target), ...(mayMove ? movingIn(crossing, context) : [])];
  return { at: connection.id, message, fixes: [...fixes, removal] };
}

/** The two steps, or the For each steps round them, at the level that they share. */
function sideBySide(from: StepNode, to: StepNode): [StepNode, StepNode] {
  const byLevel = new Map([to, ...ancestorsOf(to)].map((node) => [node.parent, node]));
  const source = [from, ...ancestorsOf(from)].find(({ parent }) => byLevel.has(parent)) as StepNode;
  return [source, byLevel.get(source.parent) as StepNode];
}

function redrawn({ connection: { id }, from }: Crossing, source: StepNode, target: StepNode): Fix {
  const change = (field: string, value?: string): Edit => ({ type: 'change', id, place: [field], value });
  return {
    label: `Connect ${stepName(source.step)} to ${stepName(target.step)} instead`,
    edits: [change('from', source.step.id), change('to', target.step.id), ...(source === from ? [] : [change('exit')])],
  };
}

/** The step that the connection leads to may have been meant to run for each item too. */
function movingIn({ from: { parent }, to }: Crossing, { flow }: LintContext): Fix[] {
  if (!parent || !canMoveToBody(to, parent)) return [];
  const label = `Move ${stepName(to.step)} into ${stepName(parent.step)}`;
  return [{ label, edits: moveToBody(flow, [to.step.id], parent.step.id) }];
}
