import type { Flow } from '../document/flow.ts';
import type { Step, StepOf, TriggerKind } from '../document/steps.ts';

export function isTrigger(step: Pick<Step, 'type'> | undefined): step is StepOf<'trigger'> {
  return step?.type === 'trigger';
}

/** Nothing for a step that is no trigger. */
export function triggerKindOf(step: Step | undefined): TriggerKind | undefined {
  return isTrigger(step) ? (step.kind ?? 'manual') : undefined;
}

export function triggersOfKind(flow: Flow, kind: TriggerKind): StepOf<'trigger'>[] {
  return flow.steps.filter(isTrigger).filter((step) => triggerKindOf(step) === kind);
}

export function isRequestTrigger(step: Step | undefined): boolean {
  return triggerKindOf(step) === 'request';
}

export function isPolicy(flow: Flow): boolean {
  return flow.steps.some(isRequestTrigger);
}
