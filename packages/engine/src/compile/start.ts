import type { JsonObject } from '@signalbox/conditions';
import {
  checkFields,
  type Flow,
  type GivenRequest,
  inputsAt,
  isRequestTrigger,
  isTrigger,
  requestAt,
  requestFrom,
  SAMPLE_FAILURE,
  type Step,
  startsOf,
  triggerKindOf,
  usualStartsOf,
  type Variables,
  withoutOptionalNulls,
} from '@signalbox/graph';
import type { EventOf } from '../events.ts';
import { CannotRunError } from './cannot-run.ts';
import type { CompiledFlow } from './compiled-flow.ts';
import { variablesFor } from './variables.ts';

export interface StartOptions {
  input?: JsonObject;
  /** It counts only at a webhook trigger. */
  request?: GivenRequest;
  /** The run keeps those that it can read. */
  env?: Variables;
  trigger?: string;
  /** An id that has been verified. */
  user?: string;
  chat?: boolean;
  /** When it starts, in milliseconds since 1970. */
  at?: number;
}

/** A run's first event. Throws a `CannotRunError` for input that breaks its declaration, an unset variable, or an unclear start. */
export function startOf(compiled: CompiledFlow, options: StartOptions = {}): EventOf<'run-started'> {
  const { flow } = compiled;
  const { trigger, user, chat = false, at } = options;
  const start = chooseStart(flow, trigger);
  const input = triggerKindOf(start) === 'failure' ? { ...SAMPLE_FAILURE, ...options.input } : (options.input ?? {});
  const declared = inputsAt(flow, start) ?? {};
  const given = withoutOptionalNulls(declared, input);
  const faults = checkFields(declared, given);
  if (faults.length > 0) {
    throw new CannotRunError(`The input can't be used: ${faults.map((fault) => fault.message).join('; ')}.`, faults);
  }
  const request = options.request && requestAt(start, requestFrom(options.request));
  const env = variablesFor(compiled, options.env);
  return {
    type: 'run-started',
    start: start.id,
    ...(isTrigger(start) && { trigger: triggerKindOf(start) }),
    // A policy judges the request as it will be passed on.
    input: isRequestTrigger(start) ? input : given,
    ...(request && { request }),
    ...(env && { env }),
    ...(user !== undefined && { user }),
    chat,
    ...(at !== undefined && { at }),
  };
}

function chooseStart(flow: Flow, trigger: string | undefined): Step {
  const starts = startsOf(flow);
  const [start, other] = trigger === undefined ? usualStartsOf(flow) : starts.filter((step) => step.id === trigger);
  if (start && !other) return start;
  if (starts.length === 0) throw new CannotRunError('This flow has no steps yet. Add one to run it.');
  const ids = starts.map((step) => `"${step.id}"`).join(', ');
  if (trigger === undefined)
    throw new CannotRunError(`This flow has several triggers. Name the one that fires: ${ids}.`);
  throw new CannotRunError(`This flow has no trigger "${trigger}". It starts at ${ids}.`);
}
