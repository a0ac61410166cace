import { isFixedAtStart, type Path, placeholdersOf } from '@signalbox/conditions';
import type { Field } from '../document/fields.ts';
import type { Step } from '../document/steps.ts';
import { isInside } from '../shape/bodies.ts';
import type { StepNode } from '../shape/links.ts';
import type { FlowShape } from '../shape/shape.ts';
import type { ValueShape } from '../steps/definition.ts';
import { definitionOf, flowCalledBy, itemsOf, writesOf } from '../steps/facts.ts';
import { inputShape, inputSourcesOf } from './inputs.ts';
import { declaredAt, eachGiving, listPathOf } from './items.ts';
import type { ReadPoint } from './read-point.ts';
import { canRead, previousOf, writesByKey } from './readable.ts';
import { requestShapeAt } from './request.ts';

/** A path, and from where it is read. */
export interface PathAt {
  path: Path;
  readPoint: ReadPoint;
}

/** The first `length` keys of a path give the same value as this other path. */
export interface Alias extends PathAt {
  length: number;
}

/** Aliases are followed no further, as a loop may lead a list back into itself. */
export const MOST_ALIASES = 8;

/** What a path into a For each's item, or into an item of its result, reads by another name, where that is certain. */
export function aliasOf(shape: FlowShape, at: PathAt): Alias | undefined {
  const { root, keys } = at.path;
  const length = root === 'stm' ? 1 : 0;
  const { node, isItem } = sourceOf(shape, at) ?? {};
  if (!node?.body) return undefined;
  if (isItem) {
    const list = listPathOf(node);
    return list && { length, path: { ...list, keys: [...list.keys, 0] }, readPoint: { node, moment: 'entering' } };
  }
  const collected = typeof keys[length] === 'number' ? collectedBy(node) : undefined;
  return collected && { ...collected, length: length + 1 };
}

/** `known` is what a step's own definition says of its result. For a For each, this adds what its body says. */
export function withCollected<Known extends ValueShape>(shape: FlowShape, step: Step | undefined, known: Known): Known {
  const node = step && known.type === 'list' && !known.itemNames ? shape.node(step.id) : undefined;
  const collected = node?.body && collectedBy(node);
  const { type, fields, items, names, asGiven } = collected
    ? shapeAt(shape, collected, MOST_ALIASES)
    : ({} as ValueShape);
  if (names) return { ...known, itemNames: names };
  return type && (fields || items) ? { ...known, items: { type, fields, items } satisfies Field, asGiven } : known;
}

/** What `previous` is from there, with what is known of a collected list. */
export function previousWithCollected(shape: FlowShape, readPoint: ReadPoint): ReturnType<typeof previousOf> {
  const previous = previousOf(shape.flow, readPoint, shape);
  return isOwnItem(shape, readPoint, previous.source) ? previous : withCollected(shape, previous.source, previous);
}

function isOwnItem(shape: FlowShape, { node }: ReadPoint, source: Step | undefined): boolean {
  const each = source && shape.node(source.id);
  return each?.body !== undefined && isInside(node, each);
}

/** Where each item of a For each's result is taken from, if it is one value as it stands. */
function collectedBy(each: StepNode): PathAt | undefined {
  const { collectsIn = '' } = definitionOf(each.step);
  const collect: unknown = Reflect.get(each.step, collectsIn) ?? '';
  if (typeof collect !== 'string') return undefined;
  const [{ path, source, optional } = { path: undefined, source: '', optional: false }] = placeholdersOf(collect);
  if (source !== collect || optional || (source && !path)) return undefined;
  if (path && path.root !== 'previous') return { path, readPoint: { node: each, moment: 'collecting' } };
  const last = lastStepOf(each);
  return last && { path: path ?? { root: 'previous', keys: [] }, readPoint: { node: last, moment: 'leaving' } };
}

/** The step at which every item ends, where the body is one line that none can leave early. */
function lastStepOf({ body }: StepNode): StepNode | undefined {
  let node = body?.nodes[0];
  // A called flow's outcome ends the item.
  while (node && !node.onLoop && definitionOf(node.step).leaves === 'all' && !flowCalledBy(node.step)) {
    const [link, another] = node.outgoing;
    if (!link) return node;
    const { when, exit, maxRepeats } = link.connection ?? {};
    if (another || link.loopsBack || when || exit || maxRepeats !== undefined) return undefined;
    node = link.to;
  }
  return undefined;
}

/** The one step that the start of a path comes from, and whether as its item. */
function sourceOf(shape: FlowShape, { path, readPoint }: PathAt): { node?: StepNode; isItem?: boolean } | undefined {
  if (isFixedAtStart(path)) return undefined;
  if (path.root === 'previous') {
    const { source } = previousOf(shape.flow, readPoint, shape);
    return source && { node: shape.node(source.id), isItem: isOwnItem(shape, readPoint, source) };
  }
  const key = String(path.keys[0]);
  const writes = writesByKey(shape).get(key) ?? [];
  const writers = writes.map(({ writer }) => writer).filter((writer) => canRead(shape, readPoint, writer, key));
  const each = eachGiving(readPoint, key);
  if (each) return writers.length === 0 && itemsOf(each.step)?.as === key ? { node: each, isItem: true } : undefined;
  return writers.length === 1 ? { node: writers[0] } : undefined;
}

function shapeAt(shape: FlowShape, at: PathAt, aliasesLeft: number): ValueShape {
  const { path, readPoint } = at;
  const alias = aliasOf(shape, at);
  if (alias) {
    const keys = [...alias.path.keys, ...path.keys.slice(alias.length)];
    return aliasesLeft > 0 ? shapeAt(shape, { ...alias, path: { ...alias.path, keys } }, aliasesLeft - 1) : {};
  }
  if (path.root === 'env') return {};
  if (path.root === 'request') return requestShapeAt(path.keys);
  if (path.root === 'input') {
    const [start, another] = inputSourcesOf(shape, readPoint.node);
    return another ? {} : declaredAt({ ...inputShape(shape.flow, start), asGiven: true }, path.keys);
  }
  if (path.root === 'previous') {
    const { source, ...previous } = previousOf(shape.flow, readPoint, shape);
    const isInput = source && definitionOf(source).result(source) === 'input';
    return declaredAt(isInput ? { ...previous, asGiven: true } : previous, path.keys);
  }
  const [key, ...inside] = path.keys;
  const { node, isItem } = sourceOf(shape, at) ?? {};
  return declaredAt((node && !isItem && writesOf(node.step).find((write) => write.key === key)) || {}, inside);
}
