import type { PathKey } from '@signalbox/conditions';
import type { Fields, ValueShape } from '@signalbox/graph';

/** What is at the end of a path, or the position of the first key that its `holder` doesn't have. */
export type Descent = { shape: ValueShape } | { depth: number; holder: ValueShape };

export function descend(start: ValueShape, keys: PathKey[], from: number): Descent {
  let holder = start;
  for (let depth = from; depth < keys.length; depth++) {
    const shape = memberOf(holder, keys[depth] as PathKey);
    if (!shape) return { depth, holder };
    holder = shape;
  }
  return { shape: holder };
}

/** The names directly inside an object; none if its fields aren't declared. */
export function fieldNamesOf({ fields = {} }: ValueShape): string[] {
  return [...new Set(Object.keys(fields).map((name) => name.split('.')[0] ?? name))];
}

function memberOf({ type, fields = {} }: ValueShape, key: PathKey): ValueShape | undefined {
  if (type === undefined) return {};
  if (type !== (typeof key === 'number' ? 'list' : 'object')) return undefined;
  const declared = Object.entries(fields);
  if (declared.length === 0) return {};
  const prefix = `${key}.`;
  const nested = declared.filter(([name]) => name.startsWith(prefix));
  if (nested.length === 0) return Object.hasOwn(fields, key) ? fields[key] : undefined;
  const inner: Fields = Object.fromEntries(nested.map(([name, field]) => [name.slice(prefix.length), field]));
  return { type: 'object', fields: inner };
}
