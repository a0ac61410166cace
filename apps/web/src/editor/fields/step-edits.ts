import {
  type Edit,
  type Flow,
  type Place,
  renameKey,
  type Step,
  type StepOf,
  type StepType,
  stepName,
  writesOf,
} from '@signalbox/graph';
import { isSettled } from '../../session/step-ids.ts';
import { useEditor } from '../../session/store.ts';
import { confirm } from '../../ui/confirm.tsx';
import { nameNewStep, nameOwnAgent, nameStep } from './name-step.ts';

export interface FormProps<Type extends StepType> {
  step: StepOf<Type>;
}

/** Sets one value of a step, or with none removes it. */
export function changeStep(step: Step, place: Place, value: unknown): void {
  const coalesce = value !== undefined && JSON.stringify([step.id, place]);
  useEditor.getState().apply(`Edit ${stepName(step)}`, [{ type: 'change', id: step.id, place, value }], { coalesce });
}

/** Asks first where another step writes the new key, as the two keys' readers can't be told apart afterwards. */
export async function renameStepKey({ id }: Step, from: string, to: string): Promise<void> {
  const { flow, flowId } = useEditor.getState();
  const others = flow.steps.filter((step) => step.id !== id && writesOf(step).some(({ key }) => key === to));
  if (from !== to && others.length > 0 && !(await confirmMerge(from, to, others))) return;
  if (useEditor.getState().flowId !== flowId) return;
  useEditor.getState().apply(`Rename ${from}`, (now) => renameKey(now, from, to, id));
}

function confirmMerge(from: string, to: string, writers: Step[]): Promise<boolean> {
  return confirm({
    title: `Merge ${from} into ${to}?`,
    body: `${to} is already written by ${writers.map((step) => `“${stepName(step)}”`).join(', ')}. All that reads either key will read ${to}, and get whichever value was written last. Renaming it again won’t part them.`,
    action: 'Merge',
    danger: true,
  });
}

/** The edits that name the selected step and, where its id follows, the selection after them. */
export function naming(flow: Flow, step: Step, name: string | undefined): { edits: Edit[]; select?: string[] } {
  const ofAgent = nameOwnAgent(flow, step, name);
  if (isSettled(step.id)) return { edits: [...nameStep(flow, step, name), ...ofAgent] };
  const { edits, id } = nameNewStep(flow, step, name);
  return { edits: [...edits, ...ofAgent], select: id === step.id ? undefined : [id] };
}
