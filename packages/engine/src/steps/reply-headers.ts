import type { JsonObject } from '@signalbox/conditions';
import { declaredMembers, type Flow, type StepOf, stepsReadFor } from '@signalbox/graph';
import { HTTP_TOOL } from '../templates/http-args.ts';

const known = new WeakMap<Flow, Set<string>>();

/**
 * An HTTP step asks for the reply's headers only where its flow reads or declares them. They differ from call to call,
 * and would otherwise fill the log and every prompt or request that is given the whole result.
 */
export function withReplyHeaders(flow: Flow, step: StepOf<'action'>, args: JsonObject): JsonObject {
  if (step.tool !== HTTP_TOOL) return args;
  const read = known.get(flow) ?? stepsReadFor(flow, 'headers');
  known.set(flow, read);
  return read.has(step.id) || declaredMembers(step.fields).has('headers') ? { ...args, replyHeaders: true } : args;
}
