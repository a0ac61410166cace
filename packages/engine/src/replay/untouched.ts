import { YIELDING_ROOTS } from '@signalbox/conditions';
import {
  flowCalledBy,
  isBackward,
  isTrigger,
  type StepNode,
  triggerKindOf,
  withoutItems,
  withoutLayout,
  writesOf,
} from '@signalbox/graph';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import type { RunEvent } from '../events.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { isSameJson } from '../same-json.ts';
import { visitsOf } from './visits.ts';

interface Played {
  compiled: CompiledFlow;
  events: RunEvent[];
}

/**
 * Whether two runs that both stopped for want of a reply would go on alike, whatever it is: the versions are wired the
 * same from the run's start, and differ in no step that it ran or could still reach.
 */
export function goOnAlike(before: Played, after: Played): boolean {
  return isSameJson(prospectOf(before), prospectOf(after));
}

function prospectOf({ compiled, events }: Played): unknown {
  const { start = '', input } = eventsOf(events, 'run-started')[0] ?? {};
  const { nodes, ranked } = compiled.waitsFrom(start).shape;
  const visits = [...visitsOf(events).values()];
  const nodesOf = (ids: Set<string>): StepNode[] => nodes.filter(({ step }) => ids.has(step.id));
  const ran = nodesOf(new Set(visits.map(({ step }) => withoutItems(step))));
  let ahead = reachedFrom(
    nodesOf(new Set(visits.flatMap(({ step, isSettled }) => (isSettled ? [] : [withoutItems(step)])))),
  );
  const wired = reachedFrom(nodesOf(new Set([start])));
  // A backward path can return to any prompt on the way here.
  if ([...ahead].some(({ outgoing }) => outgoing.some(isBackward))) ahead = wired;
  const matters = new Set([...ran, ...ahead]);
  const steps = nodes
    .filter((node) => wired.has(node))
    .map((node) => ({
      id: node.step.id,
      body: node.body?.nodes.map(({ step }) => step.id),
      links: node.outgoing.map(({ kind, to, loopsBack }) => [kind, to.step.id, loopsBack]),
      content: matters.has(node) && contentOf(compiled, node),
    }));
  const order = ranked.filter((node) => wired.has(node)).map(({ step }) => step.id);
  // A key named `request` or `env` changes what placeholders mean, wherever in the flow it is written.
  return [
    input,
    YIELDING_ROOTS.filter((key) => compiled.keys.has(key)),
    compiled.flow.settings,
    compiled.flow.outputs,
    steps,
    order,
  ];
}

function reachedFrom(starts: StepNode[]): Set<StepNode> {
  const reached = new Set(starts);
  for (const { outgoing, body } of reached) {
    for (const next of [...outgoing.map(({ to }) => to), ...(body?.nodes.slice(0, 1) ?? [])]) reached.add(next);
  }
  return reached;
}

function contentOf(compiled: CompiledFlow, { step, outgoing }: StepNode): unknown {
  const called = compiled.called.get(flowCalledBy(step) ?? '');
  return [
    // As text, since the order of a step's fields shows in its prompt.
    isTrigger(step) ? triggerKindOf(step) : JSON.stringify(withoutLayout(step)),
    writesOf(step),
    compiled.agentOf(step),
    outgoing.map(({ connection }) => connection && { ...connection, label: undefined, anchors: undefined }),
    called && wholeOf(called),
  ];
}

function wholeOf(compiled: CompiledFlow): unknown {
  const { steps, connections, agents, inputs, outputs, settings } = compiled.flow;
  const called = [...compiled.called].map(([name, each]) => [name, wholeOf(each)]);
  return [JSON.stringify(steps.map(withoutLayout)), connections, agents, inputs, outputs, settings, called];
}
