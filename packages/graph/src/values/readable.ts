import type { Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import { eachStartingAt, isInside } from '../shape/bodies.ts';
import type { StepNode } from '../shape/links.ts';
import type { FlowShape } from '../shape/shape.ts';
import type { KeyWrite, ValueShape } from '../steps/definition.ts';
import { converses, definitionOf, writesOf } from '../steps/facts.ts';
import { inputShape, inputSourcesOf } from './inputs.ts';
import { declaredAt, eachesAround, eachGiving, itemWrites, listPathOf } from './items.ts';
import type { ReadPoint } from './read-point.ts';

export interface ReadableKey extends KeyWrite {
  writer: Step;
}

export function canSee(shape: FlowShape, { node, moment }: ReadPoint, writer: StepNode): boolean {
  if (moment === 'ended') return !writer.parent;
  if (moment === 'collecting' && writer.parent === node) return true;
  // A prompt's instructions are filled in at every turn, so they see what it has extracted so far.
  const seesItself = moment === 'leaving' || converses(node.step);
  return (seesItself && writer === node) || shape.isUpstream(writer, node);
}

/** Whether that write of `key` can be seen from there, and is not hidden by an item of that name. */
export function canRead(shape: FlowShape, readPoint: ReadPoint, writer: StepNode, key: string): boolean {
  const each = eachGiving(readPoint, key);
  return (!each || isInside(writer, each)) && canSee(shape, readPoint, writer);
}

/** Every scratchpad key that can be read from there, once for each step that writes it, nearest first. */
export function readableKeys(shape: FlowShape, readPoint: ReadPoint): ReadableKey[] {
  const { rank } = readPoint.node;
  const distance = (writer: StepNode): number => (rank - writer.rank + shape.nodes.length) % shape.nodes.length;
  const written = shape.nodes
    .filter((writer) => canSee(shape, readPoint, writer))
    .sort((a, b) => distance(a) - distance(b))
    .flatMap((writer) =>
      writesOf(writer.step).flatMap((write) =>
        canRead(shape, readPoint, writer, write.key) ? { ...write, writer: writer.step } : [],
      ),
    );
  const given = eachesAround(readPoint).flatMap((each) =>
    itemKeysOf(shape, each).flatMap((write) =>
      eachGiving(readPoint, write.key) === each ? { ...write, writer: each.step } : [],
    ),
  );
  return [...given, ...written];
}

const knownItemKeys = new WeakMap<StepNode, KeyWrite[]>();

/** The keys that a For each gives its body: the item, with what is declared of its list's items, and the index. */
export function itemKeysOf(shape: FlowShape, each: StepNode): KeyWrite[] {
  // Outermost first, as an inner list may be part of an outer item.
  for (const node of knownItemKeys.has(each) ? [] : eachesAround({ node: each, moment: 'collecting' }).reverse()) {
    if (!knownItemKeys.has(node)) knownItemKeys.set(node, itemWrites(node, listShapeOf(shape, node)));
  }
  return knownItemKeys.get(each) ?? [];
}

/** Nothing is known of a list that is worked out, or that several steps may have written. */
function listShapeOf(shape: FlowShape, each: StepNode): ValueShape {
  const path = listPathOf(each);
  const readPoint: ReadPoint = { node: each, moment: 'entering' };
  if (!path) return {};
  // The input may hold more than it declares.
  if (path.root === 'input')
    return declaredAt({ ...inputShape(shape.flow, inputSourcesOf(shape, each)[0]), asGiven: true }, path.keys);
  if (path.root === 'request' || path.root === 'env') return {};
  if (path.root === 'previous') return declaredAt(previousOf(shape.flow, readPoint, shape), path.keys);
  const [key, ...inside] = path.keys;
  const giver = eachGiving(readPoint, key);
  const writes = giver ? itemKeysOf(shape, giver).filter((given) => given.key === key) : [];
  for (const { writer, write } of writesByKey(shape).get(String(key)) ?? []) {
    if (canRead(shape, readPoint, writer, write.key) && writes.push(write) > 1) return {};
  }
  return declaredAt(writes[0] ?? {}, inside);
}

type WritesByKey = Map<string, { writer: StepNode; write: KeyWrite }[]>;

const knownWrites = new WeakMap<FlowShape, WritesByKey>();

export function writesByKey(shape: FlowShape): WritesByKey {
  const byKey: WritesByKey = knownWrites.get(shape) ?? new Map();
  for (const writer of knownWrites.has(shape) ? [] : shape.nodes) {
    for (const write of writesOf(writer.step))
      if (!byKey.get(write.key)?.push({ writer, write })) byKey.set(write.key, [{ writer, write }]);
  }
  knownWrites.set(shape, byKey);
  return byKey;
}

/**
 * What `previous` is from there, and the step whose result it is. Nothing is known where several steps lead in. At the
 * start of a body it is the item, of which something is known only given the flow's `shape`.
 */
export function previousOf(flow: Flow, { node, moment }: ReadPoint, shape?: FlowShape): ValueShape & { source?: Step } {
  if (moment === 'collecting' || moment === 'ended') return {};
  const passed = new Set<StepNode>();
  let entered = node;
  let source = moment === 'leaving' ? node : soleSource(node);
  while (source && !passed.has(source)) {
    const result = definitionOf(source.step).result(source.step);
    if (result === 'input') return { ...inputShape(flow, source.step), source: source.step };
    if (result !== 'previous') return { ...result, source: source.step };
    passed.add(source);
    entered = source;
    source = soleSource(source);
  }
  const each = entered.incoming.length === 0 ? eachStartingAt(entered) : undefined;
  if (!each || !shape) return {};
  const { key: _, ...item } = itemKeysOf(shape, each)[0] as KeyWrite;
  return { ...item, source: each.step };
}

function soleSource(node: StepNode): StepNode | undefined {
  return node.incoming.length === 1 && !eachStartingAt(node) ? node.incoming[0]?.from : undefined;
}
