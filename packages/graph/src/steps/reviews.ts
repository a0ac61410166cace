import { type Json, textOf } from '@signalbox/conditions';
import type { Field } from '../document/fields.ts';
import type { Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import { definitionOf, itemKeyNames, writesOf } from './facts.ts';

/** A text field takes a number, or true or false, as it is written. */
export function asDefaultOf({ type }: Field, value: Json): Json {
  return type === 'text' && (typeof value === 'number' || typeof value === 'boolean') ? textOf(value) : value;
}

const ownersByFlow = new WeakMap<Flow, Map<string, Step>>();

/**
 * The other step whose key is this Review's id, where the Review names no `output`. It then writes nothing, as what it
 * would overwrite is mostly the very work that it judges.
 */
export function ownerOfReviewKey(flow: Flow, review: Step): Step | undefined {
  if (!definitionOf(review).form || ('output' in review && review.output)) return undefined;
  const owners = ownersByFlow.get(flow) ?? new Map<string, Step>();
  for (const step of ownersByFlow.has(flow) ? [] : flow.steps.filter((it) => !definitionOf(it).form)) {
    for (const key of [...writesOf(step).map((write) => write.key), ...itemKeyNames(step)]) owners.set(key, step);
  }
  ownersByFlow.set(flow, owners);
  return owners.get(review.id);
}
