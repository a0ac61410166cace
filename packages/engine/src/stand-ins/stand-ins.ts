import type { Json } from '@signalbox/conditions';
import { isPolicy, stepName } from '@signalbox/graph';
import { CannotRunError } from '../compile/cannot-run.ts';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import type { EventOf, RunEvent, StandIns } from '../events.ts';
import { pinMisfit } from './pins.ts';

/**
 * A preview's first event. It is the only way for stand-ins into a run, as `startOf` takes none.
 * Throws a `CannotRunError` for a pin that its step could not have given.
 */
export function withStandIns(
  { flow }: CompiledFlow,
  start: EventOf<'run-started'>,
  { pinned = {}, given }: StandIns,
): EventOf<'run-started'> {
  const steps = flow.steps.filter(({ id }) => Object.hasOwn(pinned, id));
  if (steps.length === 0 && !given) return start;
  if (isPolicy(flow)) throw new CannotRunError('A policy decides on the request alone, so it takes no pins.');
  const pins = steps.map((step) => {
    const misfit = pinMisfit(step, pinned[step.id] as Json);
    if (misfit) throw new CannotRunError(`Edit or remove the pin on "${stepName(step)}". ${misfit}`);
    return [step.id, pinned[step.id]];
  });
  return { ...start, ...(pins.length > 0 && { pinned: Object.fromEntries(pins) }), ...(given && { given }) };
}

/** Why no script can play this run again, if so. */
export function whyUnscriptable(events: readonly RunEvent[]): string | undefined {
  const start = events.find((event) => event.type === 'run-started');
  if (start?.given) return 'A test runs the whole flow, and this run is of one step. Run a preview, and keep that.';
  if (events.some((event) => event.type === 'step-finished' && event.pinned))
    return 'This run used pinned results, which never go into a test. Run it with "Use pins" off, and keep that.';
  return undefined;
}
