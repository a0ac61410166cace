import type { Path, PathKey } from './syntax/path.ts';
import {
  Failure,
  isFailureField,
  type Json,
  type JsonObject,
  type Scope,
  type Scratchpad,
  type Value,
} from './values.ts';

export function scratchpadOf(values: Record<string, Value>): Scratchpad {
  return new Map(Object.entries(values));
}

/** What is at `path`, or undefined if it is missing. Any path into a failure gives the failure, but for its own fields. */
export function readPath(scope: Scope, { root, keys }: Path): Value | undefined {
  // A variable is read by its name, so that it is known before a run which of them a flow reads.
  if (root === 'env' && keys.length === 0) return undefined;
  if (root !== 'stm') return descend(scope[root], keys, 0);
  const key = keys[0];
  if (key === undefined) return wholeScratchpad(scope.stm);
  return typeof key === 'string' ? descend(scope.stm.get(key), keys, 1) : undefined;
}

function descend(start: Value | undefined, keys: PathKey[], from: number): Value | undefined {
  if (start instanceof Failure) {
    const key = keys[from];
    return isFailureField(key) ? descend(start[key], keys, from + 1) : start;
  }
  let value = start;
  for (let at = from; at < keys.length; at++) {
    if (typeof value !== 'object' || value === null) return undefined;
    const key = keys[at] as PathKey;
    if (Array.isArray(value) !== (typeof key === 'number') || !Object.hasOwn(value, key)) return undefined;
    value = (value as JsonObject)[key];
  }
  return value;
}

function wholeScratchpad(stm: Scratchpad): Value {
  const entries: [string, Json][] = [];
  for (const key of stm.keys()) {
    const value = stm.get(key);
    if (value instanceof Failure) return value;
    if (value !== undefined) entries.push([key, value]);
  }
  // By key, so that the text of it doesn't depend on which branch finished first.
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Text as it is, nothing for a missing value, and anything else as compact JSON. */
export function textOf(value: Value | undefined): string {
  if (value === undefined) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}
