import { type Variables, variableReadsIn } from '@signalbox/graph';
import { CannotRunError } from './cannot-run.ts';
import type { CompiledFlow } from './compiled-flow.ts';

/** For each variable, whether a condition or formula reads it. */
type Reads = ReadonlyMap<string, boolean>;

const knownReads = new WeakMap<CompiledFlow, Reads>();

function readsOf(compiled: CompiledFlow): Reads {
  const known = knownReads.get(compiled);
  if (known) return known;
  const reads = new Map<string, boolean>();
  const add = (name: string, isComputed: boolean): unknown => reads.set(name, isComputed || reads.get(name) === true);
  for (const { name, isPlaceholder } of variableReadsIn(compiled.flow)) add(name, !isPlaceholder);
  for (const called of compiled.called.values())
    for (const [name, isComputed] of readsOf(called)) add(name, isComputed);
  knownReads.set(compiled, reads);
  return reads;
}

/** The names of the variables that a run can read, in the flows that it calls too. */
export function variablesOf(compiled: CompiledFlow): string[] {
  return [...readsOf(compiled).keys()].sort();
}

/**
 * Those of `all` that a run can read, if any. Throws a `CannotRunError` if a condition or formula would go without one,
 * as `amount > env.LIMIT` would then be false for any amount. A placeholder has its own rules for a missing value.
 */
export function variablesFor(compiled: CompiledFlow, all: Variables = {}): Variables | undefined {
  const reads = readsOf(compiled);
  const unset = variablesOf(compiled).filter((name) => reads.get(name) && !Object.hasOwn(all, name));
  if (unset.length > 0) {
    const which = `${unset.map((name) => `env.${name}`).join(', ')}, which ${unset.length > 1 ? 'have' : 'has'} no value`;
    throw new CannotRunError(
      `The flow reads ${which}. An admin sets variables on a server. A test or script has its env, and the command line --env.`,
    );
  }
  const given = Object.entries(all).filter(([name]) => reads.has(name));
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}
