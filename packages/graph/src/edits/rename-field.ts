import type { Path, PathKey } from '@signalbox/conditions';
import type { Field, Fields } from '../document/fields.ts';
import type { Flow } from '../document/flow.ts';
import { FlowShape } from '../shape/shape.ts';
import { outputKey } from '../steps/definitions.ts';
import { converses, definitionOf } from '../steps/facts.ts';
import { isTrigger } from '../steps/triggers.ts';
import { aliasOf, MOST_ALIASES } from '../values/collected.ts';
import type { ReadPoint } from '../values/read-point.ts';
import { previousOf } from '../values/readable.ts';
import { applyEdits } from './apply.ts';
import type { Edit } from './edits.ts';
import { valueAt, withKeyRenamed, withValueAt } from './place.ts';
import { rewriteReadings } from './readings.ts';
import { renameKey } from './rename-key.ts';
import { extractionPlaces, replyPlaces, resultPlaces, reviewValuePlaces, rewriteTests } from './rewrite-tests.ts';

/**
 * Renames a declared field of a step or, with no `stepId`, an input: where it is declared, read and tested.
 * A nested one goes by the names that lead to it, joined by dots, and `lines.qty` may be in each item of `lines`.
 */
export function renameField(flow: Flow, stepId: string | undefined, from: string, to: string): Edit[] {
  if (from === to) return [];
  const shape = new FlowShape(flow);
  const [before, after] = [from.split('.'), to.split('.')];
  const move = (value: unknown): unknown => withFieldMoved(value, before, after);
  const readers = (holder: Path, isPrevious: (readPoint: ReadPoint) => boolean): Edit[] =>
    rewriteReadersThroughLists(flow, shape, (path, readPoint) => {
      const outer = path.root === 'previous' ? [] : holder.keys;
      const inner = startsWith(path.keys, outer) && renamedKeys(path.keys.slice(outer.length), before, after);
      if (!inner) return undefined;
      if (path.root === 'previous' ? !readPoint || !isPrevious(readPoint) : path.root !== holder.root) return undefined;
      return { root: path.root, keys: [...outer, ...inner] };
    });

  if (stepId === undefined) {
    return [
      { type: 'changeFlow', place: ['inputs'], value: redeclared(flow.inputs, from, to) },
      ...readers({ root: 'input', keys: [] }, (readPoint) => isTrigger(previousOf(flow, readPoint).source)),
      ...rewriteTests(flow, () => [['input']], move),
    ];
  }
  const node = shape.node(stepId);
  const step = node?.step;
  const format = step && definitionOf(step).replyFormat?.(step);
  const record = step && definitionOf(step).keysIn;
  const keys = record === undefined ? undefined : (valueAt(step, [record]) as Fields | undefined);
  // A field inside one of a prompt's variables.
  if (record && keys && converses(step) && !Object.hasOwn(keys, from)) {
    return [
      { type: 'change', id: stepId, place: [record], value: redeclared(keys, from, to) },
      ...readers({ root: 'stm', keys: [] }, () => false),
      ...rewriteTests(flow, (test) => [['expect', 'stm'], ...extractionPlaces(test)], move),
    ];
  }
  if (node && definitionOf(node.step).form) {
    const values = [outputKey(node.step), 'values'];
    const rewritten = readers({ root: 'stm', keys: values }, () => false);
    // Round a loop, a default may read the field that is renamed.
    const fields = valueAt(new FlowShape(applyEdits(flow, rewritten)).node(stepId)?.step, ['fields']) as Fields;
    return [
      ...rewritten,
      { type: 'change', id: stepId, place: ['fields'], value: redeclared(fields, from, to) },
      ...rewriteTests(flow, (test) => [['expect', 'stm', ...values], ...reviewValuePlaces(test, node)], move),
    ];
  }
  // What a prompt extracts are keys in their own right.
  if (!node || !format) return renameKey(flow, from, to, stepId);
  const key = outputKey(step);
  return [
    { type: 'change', id: stepId, place: ['fields'], value: redeclared(format.fields, from, to) },
    ...readers({ root: 'stm', keys: [key] }, (readPoint) => previousOf(flow, readPoint).source === step),
    ...rewriteTests(flow, () => [['expect', 'stm', key]], move),
    ...rewriteTests(
      flow,
      (test) => replyPlaces(test, node),
      (reply) => withReplyChanged(String(reply), move),
    ),
    ...rewriteTests(flow, (test) => resultPlaces(test, node), move),
  ];
}

/** Also changes the paths that reach the same value through a For each's item or its collected list. */
function rewriteReadersThroughLists(
  flow: Flow,
  shape: FlowShape,
  direct: (path: Path, readPoint?: ReadPoint) => Path | undefined,
): Edit[] {
  const change = (path: Path, readPoint: ReadPoint | undefined, aliasesLeft: number): Path | undefined => {
    const alias = readPoint && aliasesLeft > 0 ? aliasOf(shape, { path, readPoint }) : undefined;
    if (!alias) return direct(path, readPoint);
    const rest = path.keys.slice(alias.length);
    const there = (keys: PathKey[]): PathKey[] =>
      change({ root: alias.path.root, keys }, alias.readPoint, aliasesLeft - 1)?.keys ?? keys;
    // What is renamed in the alias itself is rewritten where that is written.
    const [holder, whole] = [there(alias.path.keys), there([...alias.path.keys, ...rest])];
    const inner = whole.slice(holder.length);
    const isSame = inner.length === rest.length && startsWith(inner, rest);
    if (isSame || !startsWith(whole, holder)) return undefined;
    return { root: path.root, keys: [...path.keys.slice(0, alias.length), ...inner] };
  };
  return rewriteReadings(flow, shape, (reading) => (path) => change(path, reading.readPoint, MOST_ALIASES));
}

function startsWith(keys: PathKey[], start: PathKey[]): boolean {
  return start.every((key, at) => keys[at] === key);
}

/** The keys with `from` at their start changed to `to`, if it is there. An index on the way stays. */
function renamedKeys(keys: PathKey[], from: string[], to: string[]): PathKey[] | undefined {
  const [key, ...rest] = keys;
  const isOnTheWay = typeof key === 'number' || (from.length > 1 && to.length > 1 && key === from[0] && key === to[0]);
  if (!isOnTheWay) return startsWith(keys, from) ? [...to, ...keys.slice(from.length)] : undefined;
  const used = typeof key === 'number' ? 0 : 1;
  const inner = renamedKeys(rest, from.slice(used), to.slice(used));
  return inner && [key as PathKey, ...inner];
}

/** The fields nested in a renamed one go with it. */
function redeclared(fields: Fields | undefined, from: string, to: string): Fields | undefined {
  const renamed = ([name, field]: [string, Field]): [string, Field] => {
    const holder = `${name}.`;
    if (holder.startsWith(`${from}.`)) return [to + name.slice(from.length), field];
    const isInside = from.startsWith(holder) && to.startsWith(holder);
    return [name, isInside ? redeclaredIn(field, from.slice(holder.length), to.slice(holder.length)) : field];
  };
  return fields && Object.fromEntries(Object.entries(fields).map(renamed));
}

function redeclaredIn(field: Field, from: string, to: string): Field {
  if (field.type === 'list' && field.items) return { ...field, items: redeclaredIn(field.items, from, to) };
  return field.fields ? { ...field, fields: redeclared(field.fields, from, to) } : field;
}

function withFieldMoved(holder: unknown, from: string[], to: string[]): unknown {
  if (Array.isArray(holder)) {
    const items = holder.map((item) => withFieldMoved(item, from, to));
    return items.every((item, at) => item === holder[at]) ? holder : items;
  }
  if (from.length > 1 && to.length > 1 && from[0] === to[0]) {
    const member = valueAt(holder, from.slice(0, 1));
    const moved = withFieldMoved(member, from.slice(1), to.slice(1));
    return moved === member ? holder : withValueAt(holder, from.slice(0, 1), moved);
  }
  const value = valueAt(holder, from);
  if (value === undefined) return holder;
  if (from.length === 1 && to.length === 1) return withKeyRenamed(holder, from.join(), to.join());
  return withValueAt(withValueAt(holder, from, undefined), to, value);
}

/** Changes the JSON object in a reply, and keeps any code fence round it. */
function withReplyChanged(reply: string, change: (value: unknown) => unknown): string {
  const [start, end] = [reply.indexOf('{'), reply.lastIndexOf('}') + 1];
  try {
    const value: unknown = JSON.parse(reply.slice(start, end));
    const changed = change(value);
    return changed === value ? reply : reply.slice(0, start) + JSON.stringify(changed) + reply.slice(end);
  } catch {
    // A test may hold a reply that is broken on purpose.
    return reply;
  }
}
