import { resolvePath } from '@signalbox/conditions';
import type { Flow } from '../document/flow.ts';
import { hiddenRootsOf } from '../values/hidden-roots.ts';
import { pathsIn, sourcesIn } from './readings.ts';

export interface VariableRead {
  name: string;
  /** It is a plain `{{env.NAME}}`, and no part of a condition or formula. */
  isPlaceholder: boolean;
}

/** Each read of a variable in this flow alone. */
export function variableReadsIn(flow: Flow): VariableRead[] {
  // Most flows read none, and are not parsed to find that out.
  const sources = sourcesIn(flow).filter((source) => JSON.stringify(source).includes('env'));
  if (sources.length === 0) return [];
  const hidden = hiddenRootsOf(flow);
  return sources.flatMap(pathsIn).flatMap(({ path }) => {
    const { root, keys } = resolvePath(path, hidden);
    const [name] = keys;
    return root === 'env' && typeof name === 'string' ? { name, isPlaceholder: path.orRoot === true } : [];
  });
}

/** The names of the variables that this flow reads itself, in alphabetical order. */
export function variablesReadBy(flow: Flow): string[] {
  return [...new Set(variableReadsIn(flow).map(({ name }) => name))].sort();
}
