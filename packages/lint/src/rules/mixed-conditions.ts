import { type Condition, isValueCheck, preferringRules, printTree, treeOf } from '@signalbox/conditions';
import {
  type Connection,
  definitionOf,
  type Edit,
  type Link,
  type Position,
  type Step,
  stepName,
} from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import type { LintRule } from '../rule.ts';
import { listed, named } from '../words.ts';

type Arrival = Link & { connection: Connection };

export const mixedConditions: LintRule = {
  name: 'mixed-conditions',
  inFlow: (context) =>
    context.shape.nodes.flatMap(({ step, incoming }) => {
      if (incoming.length < 2 || definitionOf(step).gathersBranches) return [];
      const arrivals = incoming.filter(isCounted);
      const conditional = arrivals.filter(({ connection }) => spellingOf(connection.when));
      if (new Set(conditional.map(({ connection }) => spellingOf(connection.when))).size < 2) return [];
      const sources = listed([...new Set(conditional.map(({ from }) => named(from.step)))]);
      return {
        at: step.id,
        message:
          `Connections with different conditions lead into ${named(step)}, from ${sources}, so it isn't clear when it should run. ` +
          'Give each source its condition, as a Condition step after it, or insert a join, which goes on when any of them passes.',
        fixes: [
          {
            label: 'Give each source its condition',
            edits: conditional.flatMap((link) => asConditionStep(link, context)),
          },
          { label: 'Insert a join', edits: throughJoin(arrivals, step, context) },
        ],
      };
    }),
};

function isCounted(link: Link): link is Arrival {
  return link.kind === 'connection' && !link.loopsBack && definitionOf(link.from.step).leaves === 'all';
}

/** Equal for conditions that are the same. None for those that don't count, or that have an error of their own. */
function spellingOf(condition: Condition | undefined): string | undefined {
  if (!condition || 'result' in condition) return undefined;
  if (!isValueCheck(condition)) return condition.question.trim() ? `? ${condition.question.trim()}` : undefined;
  const tree = treeOf(condition);
  // A rule and the expression that looks like it count as one, though they differ on an object or null.
  return tree && printTree(preferringRules(tree, () => false));
}

/** The connection keeps its id and its place in the document, which orders what meets at its target. */
function asConditionStep({ connection, from, to }: Arrival, context: LintContext): Edit[] {
  const { when, label, ...rest } = connection;
  const id = context.freshId(`check_${from.step.id}`);
  const lead = context.freshId(`${from.step.id}-${id}`);
  const name = label || `Check ${stepName(from.step)}`;
  return [
    { type: 'addStep', step: { id, type: 'condition', name, when, ...between([from.step], to.step) } },
    { type: 'change', id: connection.id, place: [], value: { ...rest, from: id, exit: 'yes' } },
    { type: 'addConnection', connection: { id: lead, from: from.step.id, to: id } },
    { type: 'reorder', id: lead, before: connection.id },
    ...(context.flow.tests ?? []).flatMap(({ replies = {} }, at): Edit[] =>
      Object.hasOwn(replies, connection.id)
        ? [
            { type: 'changeFlow', place: ['tests', at, 'replies', id], value: replies[connection.id] },
            { type: 'changeFlow', place: ['tests', at, 'replies', connection.id] },
          ]
        : [],
    ),
  ];
}

function throughJoin(arrivals: Arrival[], target: Step, context: LintContext): Edit[] {
  const id = context.freshId('join');
  const sources = arrivals.map(({ from }) => from.step);
  return [
    { type: 'addStep', step: { id, type: 'join', name: 'Join', ...between(sources, target) } },
    ...arrivals.map(({ connection }): Edit => ({ type: 'change', id: connection.id, place: ['to'], value: id })),
    { type: 'addConnection', connection: { id: context.freshId(`${id}-${target.id}`), from: id, to: target.id } },
  ];
}

/** Half way from the middle of the sources to the target, and in the same For each. */
function between(sources: Step[], { position, parent }: Step): { position?: Position; parent?: string } {
  const level = parent === undefined ? {} : { parent };
  const starts = sources.flatMap((source) => source.position ?? []);
  if (!position || starts.length === 0) return level;
  const halfWay = (axis: 'x' | 'y'): number =>
    Math.round((starts.reduce((sum, start) => sum + start[axis], 0) / starts.length + position[axis]) / 2);
  return { ...level, position: { x: halfWay('x'), y: halfWay('y') } };
}
