import {
  compileFormula,
  Failure,
  type Json,
  type JsonObject,
  type Scope,
  sameContent,
  type Value,
} from '@signalbox/conditions';
import {
  type FlowShape,
  isTrigger,
  itemsOf,
  previousOf,
  type ReadPoint,
  requestAt,
  type StepNode,
  type WebhookRequest,
} from '@signalbox/graph';
import { NOTHING_PICKED } from '../runs/latest-run.ts';
import type { Trace } from '../runs/trace.ts';
import { latestOf, type RunData, visitOf } from './run-data.ts';
import { type Work, workBefore } from './work.ts';

/** What can be read at one point of a flow. */
export interface ValuesSeen {
  scope: Scope & { input: JsonObject | undefined; request?: WebhookRequest };
  /** Whether the run came as far. */
  reached: boolean;
  /** The work behind the values, earliest first. */
  work: Work[];
}

/** The list that a For each goes through. `count` is more than its length while items are still to start. */
export interface ListSeen {
  count: number;
  itemAt(index: number): Json | undefined;
}

export const NO_VALUES: ValuesSeen = {
  scope: { input: undefined, previous: undefined, stm: new Map() },
  reached: false,
  work: [],
};

/** What a condition at that place met in the run. There is nothing where the run didn't get that far. */
export function scopeAt(trace: Trace, shape: FlowShape, readPoint: ReadPoint): Scope | undefined {
  const { scope, reached } = valuesAt({ ...NOTHING_PICKED, trace, pinned: new Map() }, shape, readPoint);
  return reached ? scope : undefined;
}

export function valuesAt(data: RunData, shape: FlowShape, readPoint: ReadPoint): ValuesSeen {
  const { node, moment } = readPoint;
  if (moment === 'collecting') {
    const last = node.body?.nodes.reduce<StepNode | undefined>((a, b) => (a && a.rank > b.rank ? a : b), undefined);
    return last ? valuesAt(data, shape, { node: last, moment: 'leaving' }) : givenToItem(data, shape, node);
  }
  const outer = node.parent ? givenToItem(data, shape, node.parent) : NO_VALUES;
  const start = data.trace?.start;
  const input = start?.input;
  const request = start && requestAt(shape.node(start.start)?.step, start.request);
  const work = workBefore(data, shape, readPoint);
  const stm = new Map([...outer.scope.stm.keys()].map((key) => [key, outer.scope.stm.get(key)]));
  const orders = new Map<string, number>();
  for (const { key, value, order } of work.flatMap(({ writes }) => writes)) {
    if (order < (orders.get(key) ?? order)) continue;
    orders.set(key, order);
    if (value === undefined) stm.delete(key);
    else stm.set(key, value);
  }
  const reader = visitOf(data, node);
  const previous = (): Value | undefined => {
    const { source } = previousOf(shape.flow, readPoint, shape);
    if (source && source === node.parent?.step) return outer.scope.previous;
    const before = work.findLast((each) => each.node.step === source);
    if (!reader || (before && before.origin !== 'run')) return source && isTrigger(source) ? input : before?.result;
    const logged = moment === 'leaving' ? reader.finished?.result : reader.started.previous;
    const failure = work.findLast(({ result }) => result instanceof Failure && sameContent(result.toJSON(), logged));
    return failure?.result ?? logged;
  };
  return {
    scope: { input, request, env: start?.env, previous: previous(), stm },
    reached: reader !== undefined,
    work: [...outer.work, ...work],
  };
}

/** As the run had it, unless a pin or a step's run alone has changed what comes before. */
export function listSeenBy(
  data: RunData,
  shape: FlowShape,
  each: StepNode,
  { scope, work }: ValuesSeen = valuesAt(data, shape, { node: each, moment: 'entering' }),
): ListSeen {
  const ran = latestOf(data, each);
  const isCurrent = data.alone.has(each.step.id) || work.every(({ origin }) => origin === 'run');
  const logged = ran && isCurrent ? ran.trace.items.table.lists.get(ran.execution.number) : undefined;
  if (logged) return { count: logged.count, itemAt: (index) => logged.rows[index]?.item };
  const { value } = compileFormula(itemsOf(each.step)?.over ?? '')(scope);
  const list = Array.isArray(value) ? value : [];
  return { count: list.length, itemAt: (index) => list[index] };
}

/** What the chosen item starts with. */
function givenToItem(data: RunData, shape: FlowShape, each: StepNode): ValuesSeen {
  const outer = valuesAt(data, shape, { node: each, moment: 'entering' });
  const index = data.items.get(each.step.id) ?? 0;
  const item = listSeenBy(data, shape, each, outer).itemAt(index);
  const keys = itemsOf(each.step);
  if (item === undefined || !keys) return { ...outer, scope: { ...outer.scope, previous: undefined } };
  const stm = new Map([...outer.scope.stm.keys()].map((key) => [key, outer.scope.stm.get(key)]));
  stm.set(keys.indexAs, index).set(keys.as, item);
  const work: Work = { node: each, origin: 'run', result: item, writes: [] };
  return { ...outer, scope: { ...outer.scope, previous: item, stm }, work: [...outer.work, work] };
}
