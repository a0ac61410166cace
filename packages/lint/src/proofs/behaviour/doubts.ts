import { definitionOf, type Step, stepName } from '@signalbox/graph';
import type { Doubt } from './behaviour.ts';

/** One that `stands` is about a changed call, which no witness can settle, so it is told beside any differences. */
export interface Suspicion extends Doubt {
  stands?: boolean;
  /** It is about a decision, and not about what follows from one. */
  decides?: boolean;
}

const quoted = (step: Step): string => `“${stepName(step)}”`;

export function changedWork(step: Step): Suspicion {
  const { needsAgent, toolCall, form, assigns, leaves } = definitionOf(step);
  const at = step.id;
  if (assigns || leaves === 'nothing')
    return { at, text: `${quoted(step)} has changed, and what follows may depend on it.` };
  let text = `${quoted(step)} has changed, so its result can differ.`;
  if (needsAgent) text = `${quoted(step)} asks a model something else, or asks another model, so the reply can differ.`;
  if (toolCall)
    text = `${quoted(step)} makes another tool call, or reads its answer otherwise, so its result can differ.`;
  if (form) text = `${quoted(step)} asks other people, or asks them for something else, so the decision can differ.`;
  return { at, text, stands: true };
}

export function changedQuestion(step: Step): Suspicion {
  const text = `A question at ${quoted(step)}, or the model that judges it, has changed, so the answer can differ.`;
  return { at: step.id, text, stands: true };
}

export function renamedInContext(step: Step, reader: Step): Suspicion {
  const text = `${quoted(reader)} shows its model the work of ${quoted(step)} under a new name, so the reply can differ.`;
  return { at: step.id, text, stands: true };
}

export function renamedInError(step: Step): Suspicion {
  return { at: step.id, text: `${quoted(step)} has a new name, which may be in an error that a later step reads.` };
}

export function givenOtherValues(step: Step): Suspicion {
  return { at: step.id, text: `${quoted(step)} may be given other values, so its result can differ.` };
}

export function mayGoElsewhere(step: Step, at = step.id): Suspicion {
  return {
    at,
    decides: true,
    text: `${quoted(step)} may decide differently, though no run was found in which that changes the path.`,
  };
}

export function mayRunOtherwise(step: Step): Suspicion {
  const text = `${quoted(step)} may run in other cases or in another order, though no run was found that shows it.`;
  return { at: step.id, text };
}

export function tooHard(step?: Step): Suspicion {
  return step
    ? { at: step.id, text: `There are too many cases at ${quoted(step)} to go through.` }
    : { text: 'There are too many cases to go through.' };
}

/** What is in doubt inside a called flow, as its caller tells it. */
export function insideCall(caller: Step, { at, text, stands }: Suspicion): Suspicion {
  return {
    at: at ? `${caller.id}/${at}` : caller.id,
    text: `In the flow that ${quoted(caller)} calls: ${text}`,
    stands,
  };
}
