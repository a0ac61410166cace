import { type Place, renameKey, type Step, type StepOf, type StepType, stepName } from '@signalbox/graph';
import { useEditor } from '../editor/store.ts';

export interface FormProps<Type extends StepType> {
  step: StepOf<Type>;
}

/** Sets one value of a step, or with none removes it. */
export function changeStep(step: Step, place: Place, value: unknown): void {
  const coalesce = value !== undefined && JSON.stringify([step.id, place]);
  useEditor.getState().apply(`Edit ${stepName(step)}`, [{ type: 'change', id: step.id, place, value }], { coalesce });
}

export function renameStepKey(step: Step, from: string, to: string): void {
  const { flow, apply } = useEditor.getState();
  apply(`Rename ${from}`, renameKey(flow, from, to, step.id));
}
