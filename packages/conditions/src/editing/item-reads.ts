import { type Path, type PathKey, printKey } from '../syntax/path.ts';
import { quote } from '../syntax/quoted.ts';
import { nodesOf, type Range, type Tree, type TreeOf } from '../syntax/tree.ts';
import { variablesIn } from '../syntax/variables.ts';

/** A path that a formula reads without writing all of it: `l.qty`, for `l in input.lines`, reads `input.lines[0].qty`. */
export interface ItemRead {
  node: Tree;
  /** 0 stands for any item. */
  path: Path;
  range: Range;
  /** The position of the first of the path's keys that is written in `range`. */
  from: number;
  /** The text for `range`, with other keys from that position on. */
  spell(keys: PathKey[]): string;
}

/** These give some of the items of the list that they are given. */
const KEEP_ITEMS = ['sort', 'reverse', 'unique', 'slice'];
const BY_FIELD = ['sort', 'groupBy'];

export function itemReadsIn(tree: Tree): ItemRead[] {
  const binders = new Map(variablesIn(tree).map(({ variable, binder }) => [variable, binder]));
  const within = (path: Path | undefined, keys: PathKey[]): Path | undefined =>
    path && { root: path.root, keys: [...path.keys, ...keys] };

  /** A path that has the same declaration as the node's value. */
  function pathOf(node: Tree | undefined): Path | undefined {
    switch (node?.type) {
      case 'path':
        return node.path;
      case 'variable':
        return within(pathOf(binders.get(node)?.list), [0, ...node.keys]);
      case 'lookup': {
        const keys = fixedKeysOf(node);
        return keys.length === node.keys.length ? within(pathOf(node.holder), keys) : undefined;
      }
      case 'call':
        return KEEP_ITEMS.includes(node.name) ? pathOf(node.args[0]) : undefined;
      case 'comprehension': {
        const { item, name, list } = node;
        return item.type === 'variable' && item.name === name && item.keys.length === 0 ? pathOf(list) : undefined;
      }
      default:
        return undefined;
    }
  }

  const read = (node: Tree, holder: Path | undefined, keys: PathKey[], spell: ItemRead['spell']): ItemRead[] =>
    holder && node.range
      ? [{ node, path: within(holder, keys) as Path, range: node.range, from: holder.keys.length, spell }]
      : [];
  const dotted = (keys: PathKey[]): string => keys.map(printKey).join('');
  const quoted = (keys: PathKey[]): string => quote(keys.join('.'));

  return nodesOf(tree).flatMap((node) => {
    if (node.type === 'variable')
      return read(node, within(pathOf(binders.get(node)?.list), [0]), node.keys, (keys) => node.name + dotted(keys));
    if (node.type === 'call' && BY_FIELD.includes(node.name)) {
      const [list, field] = node.args;
      const isNamed = field?.type === 'literal' && typeof field.value === 'string';
      return isNamed ? read(field, within(pathOf(list), [0]), [field.value as string], quoted) : [];
    }
    if (node.type !== 'lookup') return [];
    const keys = fixedKeysOf(node);
    const holder = pathOf(node.holder);
    return dottedRunsOf(node)
      .filter(({ end }) => end <= keys.length)
      .flatMap(({ start, end }) =>
        read(node.keys[start] as Tree, within(holder, keys.slice(0, start)), keys.slice(start, end), dotted),
      );
  });
}

/** Its keys up to the first that is worked out. */
function fixedKeysOf({ keys }: TreeOf<'lookup'>): PathKey[] {
  const values = keys.map((key) => (key.type === 'literal' ? key.value : null));
  const end = values.findIndex((value) => typeof value !== 'string' && typeof value !== 'number');
  return values.slice(0, end < 0 ? undefined : end).map((value) => (typeof value === 'string' ? value : 0));
}

/** The positions of the keys that are written together, as `.a[0].b` is. */
function dottedRunsOf({ keys }: TreeOf<'lookup'>): Range[] {
  const runs = new Map<number | undefined, Range>();
  for (const [at, key] of keys.entries()) {
    if (key.type === 'literal' && key.dotted)
      runs.set(key.range?.start, { start: runs.get(key.range?.start)?.start ?? at, end: at + 1 });
  }
  return [...runs.values()];
}
