import type { Failure } from '@signalbox/conditions';
import type { FilledOutputs } from '../events.ts';
import { failedAtLimit } from '../steps/behaviour.ts';
import { fillNamed } from '../templates/fill-named.ts';
import type { Frame } from './frame.ts';

/** The outputs of a flow that has ended, from all that it wrote. Nothing if it declares none. */
export function outputsOf(frame: Frame): FilledOutputs | { error: string } | undefined {
  const { compiled, options, run, written: stm, last, now } = frame;
  if (!compiled.hasOutputs) return undefined;
  const notes: string[] = [];
  const note = (text: string): void => void notes.push(text);
  const { input = run.input, request } = options;
  const scope = { input, request, env: run.env, previous: last?.result, stm, now, frame, note };
  try {
    return { values: fillNamed(scope, compiled.flow.outputs ?? {}), notes };
  } catch (thrown) {
    return { error: `The outputs could not be filled in. ${(failedAtLimit(thrown).result as Failure).error}` };
  }
}
