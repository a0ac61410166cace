import { isPlaceholder, stepName } from '@signalbox/graph';
import { CannotRunError } from './cannot-run.ts';
import type { CompiledFlow } from './compiled-flow.ts';

/** For a real run, which must not do half of its work and then stop at one. Called flows count too. */
export function refusePlaceholders(compiled: CompiledFlow): void {
  // A set's loop also visits what is added on the way.
  const reached = new Set([compiled]);
  for (const { flow, called } of reached) {
    const step = flow.steps.find(isPlaceholder);
    if (step) {
      throw new CannotRunError(
        `"${stepName(step)}" in the flow "${flow.name}" is a placeholder, which can only be rehearsed. Replace it with an Action or a Code step.`,
      );
    }
    for (const each of called.values()) reached.add(each);
  }
}
