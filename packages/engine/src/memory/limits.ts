import type { Json, JsonObject } from '@signalbox/conditions';
import { MEMORY_LIMITS, sizeInWords } from '@signalbox/graph';
import type { CallError } from '../calls.ts';

function bytesOf(value: Json): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** The refusal of a write that would pass a limit. `held` has the size of each value that is there, by name. */
export function memoryExcess(held: Iterable<readonly [string, number]>, write: JsonObject): CallError | undefined {
  const sizes = new Map(held);
  for (const [name, value] of Object.entries(write)) {
    if (value === null) sizes.delete(name);
    else sizes.set(name, bytesOf(value));
  }
  const { values, bytes } = MEMORY_LIMITS;
  const total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  const limit = sizes.size > values ? `${values} values` : total > bytes && sizeInWords(bytes);
  if (!limit) return undefined;
  return {
    error: `Nothing was written, as memory holds at most ${limit} for one user or key. Write null to forget a value.`,
  };
}

export function sizesOf(values: ReadonlyMap<string, Json>): [string, number][] {
  return [...values].map(([name, value]) => [name, bytesOf(value)]);
}
