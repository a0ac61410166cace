import { type Path, type PathKey, readsOf } from '@signalbox/conditions';
import { ancestorsOf } from '../shape/bodies.ts';
import type { StepNode } from '../shape/links.ts';
import type { KeyWrite, ValueShape } from '../steps/definition.ts';
import { itemsOf } from '../steps/facts.ts';
import { memberShape } from './members.ts';
import type { ReadPoint } from './read-point.ts';

/** The For each steps whose items can be read from there, innermost first. */
export function eachesAround({ node, moment }: ReadPoint): StepNode[] {
  return moment === 'collecting' ? [node, ...ancestorsOf(node)] : ancestorsOf(node);
}

/** The For each whose item or index `key` is, from there. It hides whatever else has that key outside its body. */
export function eachGiving(readPoint: ReadPoint, key: PathKey | undefined): StepNode | undefined {
  if (!readPoint.node.parent && readPoint.moment !== 'collecting') return undefined;
  return eachesAround(readPoint).find(({ step }) => {
    const items = itemsOf(step);
    return items?.as === key || items?.indexAs === key;
  });
}

/** The keys that a For each gives its body, where `list` is what is known of its list. */
export function itemWrites({ step }: StepNode, list: ValueShape): KeyWrite[] {
  const items = itemsOf(step);
  if (!items) return [];
  const item = { options: list.options, ...declaredAt(list, [0]) };
  const index: KeyWrite = { key: items.indexAs, type: 'number', description: 'The place of the item, from 0' };
  return [{ ...item, key: items.as }, ...(items.indexAs === items.as ? [] : [index])];
}

/** Where a For each takes its list from, if its formula is only a path. */
export function listPathOf({ step }: StepNode): Path | undefined {
  // Not from its tree: the parser brings the pattern engine, which the editor's first load has no room for.
  const expression = itemsOf(step)?.over.trim() ?? '';
  const [read] = readsOf({ expression });
  return read?.range?.start === 0 && read.range.end === expression.length ? read.path : undefined;
}

/** What is declared at `keys` inside a value. */
export function declaredAt(start: ValueShape, keys: PathKey[]): ValueShape {
  return keys.reduce((holder: ValueShape, key) => memberShape(holder, key) ?? {}, start);
}
