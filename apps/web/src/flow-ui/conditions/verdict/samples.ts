import { Failure, type Json, type Path, type Scope, type Value } from '@signalbox/conditions';
import { withValueAt } from '@signalbox/graph';

/** A value typed in to try a condition with. With no `value`, the path is missing. */
export interface Sample {
  path: Path;
  value: Json | undefined;
}

export const EMPTY_SCOPE: Scope = { input: undefined, previous: undefined, stm: new Map() };

/** The scope with the samples laid over it. A sample for a field goes on top of one for the whole value. */
export function withSamples(scope: Scope, samples: Sample[]): Scope {
  const stm = new Map([...scope.stm.keys()].map((key) => [key, scope.stm.get(key)]));
  let { input, request, env, previous } = scope;
  for (const { path, value } of samples.toSorted((a, b) => a.path.keys.length - b.path.keys.length)) {
    const [key, ...rest] = path.keys;
    if (path.root === 'input') input = withValueAt(input, path.keys, value);
    else if (path.root === 'request') request = withValueAt(request, path.keys, value);
    else if (path.root === 'env') env = withValueAt(env, path.keys, value);
    else if (path.root === 'previous') previous = withValueAt(unlessFailed(previous), path.keys, value);
    else if (typeof key === 'string') stm.set(key, withValueAt(unlessFailed(stm.get(key)), rest, value));
  }
  return { input, request, env, previous, stm };
}

function unlessFailed(value: Value | undefined): Json | undefined {
  return value instanceof Failure ? undefined : value;
}

/** The samples that bear on what is read: those for it, for a part of it, or for what holds it. */
export function samplesFor(reads: { path: Path }[], samples: Sample[]): Sample[] {
  const overlap = (a: Path, b: Path): boolean =>
    a.root === b.root && a.keys.every((key, at) => (b.keys[at] ?? key) === key);
  return samples.filter((sample) => reads.some(({ path }) => overlap(path, sample.path)));
}
