import type { Body, Link, StepNode } from '../shape/links.ts';
import type { FlowShape } from '../shape/shape.ts';
import { definitionOf, stepName } from '../steps/facts.ts';
import { isTrigger } from '../steps/triggers.ts';

type OrderChange = { at?: string; text: string };

const named = ({ step }: StepNode): string => `"${stepName(step)}"`;

/** The changes in document order that a run can tell. */
export function orderChanges(old: FlowShape, now: FlowShape): OrderChange[] {
  return [
    ...startChange(old, now),
    ...lineChange({ nodes: old.top, unwired: old.unwired }, { nodes: now.top, unwired: now.unwired }, 'steps'),
    ...now.nodes.flatMap((node) => {
      const oldNode = old.node(node.step.id);
      if (!oldNode) return [];
      return [
        ...moveOf(oldNode, node),
        ...bodyChanges(oldNode, node),
        ...connectionOrderChanges(oldNode, node, [old, now]),
      ];
    }),
  ];
}

function startChange(old: FlowShape, now: FlowShape): OrderChange[] {
  const [[was], [start]] = [old.starts, now.starts];
  if (!was || !start || isTrigger(start.step) || was.step.id === start.step.id) return [];
  return [{ at: start.step.id, text: `a run now starts at ${named(start)}, not at ${named(was)}` }];
}

function moveOf({ parent: was }: StepNode, node: StepNode): OrderChange[] {
  const { parent, step } = node;
  if (was?.step.id === parent?.step.id) return [];
  const places = [was && `out of ${named(was)}`, parent && `into ${named(parent)}`].filter(Boolean).join(' and ');
  return [{ at: step.id, text: `${named(node)} was moved ${places}` }];
}

function bodyChanges({ body: old }: StepNode, each: StepNode): OrderChange[] {
  const now = each.body;
  if (!old || !now) return [];
  const [[was], [start]] = [old.nodes, now.nodes];
  const line = lineChange(old, now, `the steps in ${named(each)}`);
  if (!was || !start || now.unwired || was.step.id === start.step.id) return line;
  return [{ at: start.step.id, text: `each item now starts at ${named(start)}, not at ${named(was)}` }, ...line];
}

function lineChange(old: Body, now: Body, steps: string): OrderChange[] {
  if (old.unwired && !now.unwired && old.nodes.length > 1) {
    return [{ text: `${steps} no longer run top to bottom: only connections lead on` }];
  }
  if (!now.unwired) return [];
  if (!old.unwired) return now.nodes.length > 1 ? [{ text: `${steps} now run top to bottom` }] : [];
  const moved = firstMoved(old.nodes, now.nodes, ({ step }) => step.id);
  return moved ? [{ at: moved.now.step.id, text: `${named(moved.now)} now runs before ${named(moved.was)}` }] : [];
}

function connectionOrderChanges(old: StepNode, now: StepNode, [was, is]: [FlowShape, FlowShape]): OrderChange[] {
  const idOf = ({ connection }: Link): string | undefined => connection?.id;
  const isTried = ({ kind, connection }: Link): boolean => kind === 'connection' && connection?.exit !== 'otherwise';
  const takesFirst = ['first', 'one'].includes(definitionOf(now.step).leaves);
  const out = takesFirst
    ? firstMoved(old.outgoing.filter(isTried), now.outgoing.filter(isTried), idOf)
    : firstMoved(was.oneWay.contestedAt(old), is.oneWay.contestedAt(now), idOf);
  const meets = ({ kind, loopsBack }: Link): boolean => kind === 'connection' && !loopsBack;
  const into = firstMoved(old.incoming.filter(meets), now.incoming.filter(meets), idOf);
  const texts = [
    out && `${named(now)} now tries ${named(out.now.to)} before ${named(out.was.to)}`,
    into && `${named(now)} now gets the result of ${named(into.now.from)} before that of ${named(into.was.from)}`,
  ];
  return texts.flatMap((text) => (text ? [{ at: now.step.id, text }] : []));
}

/** Among the items in both lists, the first position at which they differ. */
function firstMoved<Item>(
  before: Item[],
  after: Item[],
  idOf: (item: Item) => unknown,
): { was: Item; now: Item } | undefined {
  const shared = (items: Item[], others: Item[]): Item[] => {
    const ids = new Set(others.map(idOf));
    return items.filter((item) => ids.has(idOf(item)));
  };
  const olds = shared(before, after);
  for (const [at, now] of shared(after, before).entries()) {
    const was = olds[at];
    if (was && idOf(was) !== idOf(now)) return { was, now };
  }
  return undefined;
}
