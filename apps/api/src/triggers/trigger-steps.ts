import type { Flow, StepOf, TriggerKind } from '@signalbox/graph';

export function triggersOfKind(flow: Flow, kind: TriggerKind): StepOf<'trigger'>[] {
  return flow.steps.flatMap((step) => (step.type === 'trigger' && (step.kind ?? 'manual') === kind ? [step] : []));
}
