import type { Json } from '@signalbox/conditions';
import { definitionOf } from '@signalbox/graph';
import type { Outlet } from './draft.ts';
import type { DifyNode } from './dsl.ts';
import { withErrorHandling } from './failures.ts';
import { type App, type Converted, type Ends, type Exit, type Level, NodeContext } from './node-context.ts';
import { unknownNode } from './nodes/placeholders.ts';
import { CONVERTERS } from './nodes/registry.ts';
import { holdsRemovedSecret, SECRET_REMOVED } from './secrets.ts';
import { CannotConvert } from './values.ts';

/**
 * Steps meet as Dify's nodes do: one runs once, when a way to it is taken and every other is settled. So edges become
 * connections one for one.
 */
export function convertLevel(app: App, level: Level): Ends {
  const { graph } = app;
  const nodes = new Map(graph.inOrder(level.container).map((source) => [source.id, convertNode(app, source, level)]));
  const entryOf = (id: string): string[] => [nodes.get(id)?.converted.entry ?? []].flat();
  const order = new Map([...nodes.keys()].map((id, at) => [id, at]));
  // Steps with no connections run from top to bottom, which a node that nothing leads to must not.
  const hasStrays = [...nodes.values()].some(({ node }) => !graph.isReached(node.source));
  const loose: Outlet[] = [];
  for (const [id, { node, converted }] of nodes) {
    const edges = graph.leaving(node.source);
    if (edges.some(({ target }) => (order.get(target) ?? 0) <= (order.get(id) ?? 0))) {
      node.differs("It leads back to an earlier node. That repeats here, up to the flow's loop cap.");
    }
    for (const exit of converted.exits) {
      const targets = edges.filter((edge) => edge.sourceHandle === exit.handle).flatMap((edge) => entryOf(edge.target));
      const isReached = graph.isReached(node.source);
      if (targets.length > 0) lead(node, exit, targets);
      else if (level.resets && (isReached || exit.isRoute)) loose.push(outletOf(exit));
      else if (exit.isRoute || (hasStrays && isReached && !exit.exit && !level.container)) {
        node.connect(outletOf(exit), node.addBeside('nothing follows', { type: 'end' }));
      }
    }
  }
  return { entries: graph.rootsOf(level.container).flatMap(({ id }) => entryOf(id)), loose };
}

function outletOf({ handle, isRoute, ...outlet }: Exit): Outlet {
  return outlet;
}

function lead(node: NodeContext, exit: Exit, targets: string[]): void {
  let outlet = outletOf(exit);
  if (exit.isRoute && targets.length > 1) {
    const fork = node.addBeside(exit.label ?? 'branch', { type: 'join' });
    node.connect(outlet, fork);
    outlet = { from: fork };
  }
  for (const target of targets) node.connect(outlet, target);
}

function convertNode(app: App, source: DifyNode, level: Level): { node: NodeContext; converted: Converted } {
  const takeBack = app.draft.mark();
  const firstStep = app.draft.steps.length;
  let node = new NodeContext(app, source, level);
  let converted: Converted;
  try {
    const convert = CONVERTERS.get(source.data.type);
    if (!convert) throw new CannotConvert(`Signalbox has no step for Dify's "${source.data.type}" node.`);
    converted = convert(node);
  } catch (error) {
    if (!(error instanceof CannotConvert)) throw error;
    takeBack();
    node = new NodeContext(app, source, level);
    converted = unknownNode(node, error.message);
  }
  const steps = app.draft.steps.slice(firstStep);
  const main = steps.find(({ id }) => id === node.id);
  if (main) {
    converted = withErrorHandling(node, main, converted);
    const message = `It is now a step of the kind ${definitionOf(main).label}.`;
    app.draft.remark('converted', { ...node.origin, step: node.id, message });
  }
  app.variables.give(source, converted.outputs ?? {}, level);
  if (holdsRemovedSecret(steps.filter(({ id }) => id === node.id) as Json)) {
    node.leaves(`It held a secret, which now reads ${SECRET_REMOVED}. Keep secrets in credentials, on the Tools page.`);
  }
  return { node, converted };
}
