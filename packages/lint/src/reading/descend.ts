import type { PathKey } from '@signalbox/conditions';
import { memberShape, type ValueShape } from '@signalbox/graph';

/** What is at the end of a path, or the position of the first key that its `holder` doesn't have. */
export type Descent = { shape: ValueShape } | { depth: number; holder: ValueShape };

export function descend(start: ValueShape, keys: PathKey[], from: number): Descent {
  let holder = start;
  for (let depth = from; depth < keys.length; depth++) {
    const shape = memberShape(holder, keys[depth] as PathKey);
    if (!shape) return { depth, holder };
    holder = shape;
  }
  return { shape: holder };
}
