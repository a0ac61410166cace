import { type Json, KIND_WORDS, kindOf } from '@signalbox/conditions';
import { definitionOf, hasBody, RUN_LIMITS, resultMisfit, type Step, withoutItems } from '@signalbox/graph';
import { readReply } from '../agents/reply-format.ts';
import type { StandIns } from '../events.ts';
import { refuseDeepValue, sizeOf, VALUE_TOO_LARGE, ValueLimitError } from '../limits.ts';

/** A pin can stand in for a step whose work costs something, and comes to one result under one key. */
export function canPin(step: Step): boolean {
  const { leaves, acts, searches, replyFormat } = definitionOf(step);
  return leaves === 'all' && (acts === true || searches === true || replyFormat !== undefined || hasBody(step));
}

/** `step` is as events show it. A pin serves every item, and no step of a called flow. */
export function isPinnedIn({ pinned }: StandIns, step: string): boolean {
  return pinned !== undefined && Object.hasOwn(pinned, withoutItems(step));
}

/** Why the step could never give this result, as a sentence. */
export function pinMisfit(step: Step, result: Json): string | undefined {
  const shape = definitionOf(step).result(step);
  if (!canPin(step) || typeof shape === 'string') return 'A step of this kind has no result to pin.';
  const excess = excessOf(result);
  if (excess) return excess;
  const { type, fields, markers } = shape;
  if (type && type !== kindOf(result)) return `It must be ${KIND_WORDS[type]}, but is ${KIND_WORDS[kindOf(result)]}.`;
  const reading = markers && readReply(shape, String(result));
  if (reading && 'fault' in reading) return `It ${reading.fault}.`;
  const fault = resultMisfit(fields, result);
  return fault && `It doesn't fit the declared fields: ${fault}.`;
}

function excessOf(value: Json): string | undefined {
  try {
    if (typeof value === 'object' && value !== null) refuseDeepValue(value);
    return sizeOf(value) > RUN_LIMITS.valueBytes ? VALUE_TOO_LARGE : undefined;
  } catch (thrown) {
    if (thrown instanceof ValueLimitError) return thrown.message;
    throw thrown;
  }
}
