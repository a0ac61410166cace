import { Failure, type JsonObject, type Value } from '@signalbox/conditions';
import { type Exit, outputKey, type StepOf, type StepType } from '@signalbox/graph';
import type { CallError } from '../calls.ts';
import type { Selection } from '../leaving/first.ts';
import { ValueLimitError } from '../limits.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';

/** How a step ended. With none of `exit`, `selection` and `stops`, it leaves by all connections that pass. */
export interface Ending {
  /** Absent where the step hands `previous` on. */
  result?: Value;
  args?: JsonObject;
  /** Where in the app the cause of a failure can be put right. */
  link?: string;
  pinned?: true;
  exit?: Exit;
  selection?: Selection;
  stops?: boolean;
}

/** A step that makes no call gives its ending at once. */
export type Behaviour<Type extends StepType> = (execution: Execution<StepOf<Type>>) => Work<Ending> | Ending;

export function failedWith({ error, link, status, body }: CallError): Ending & { result: Failure } {
  return { result: new Failure(error, status, body), link };
}

/** For a step that can fail: a value past its limit fails the step, and not the run. */
export function failedAtLimit(thrown: unknown): Ending {
  if (thrown instanceof ValueLimitError) return failedWith({ error: thrown.message });
  throw thrown;
}

/** Writes the result to the step's output key. */
export function withOutput(execution: Execution, ending: Ending): Ending {
  execution.write(outputKey(execution.step), ending.result);
  return ending;
}
