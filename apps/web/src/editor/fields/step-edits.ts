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
import type { FlowSession } from '../../session/session.ts';
import { confirm } from '../../ui/confirm.tsx';
import { nameNewStep, nameOwnAgent, nameStep } from './name-step.ts';

export interface FormProps<Type extends StepType> {
  step: StepOf<Type>;
}

/** Sets one value of a step, or with none removes it. */
export function changeStep(session: FlowSession, step: Step, place: Place, value: unknown): void {
  const coalesce = value !== undefined && JSON.stringify([step.id, place]);
  session.apply(`Edit ${stepName(step)}`, () => [{ type: 'change', id: step.id, place, value }], { coalesce });
}

/** Asks first where another step writes the new key, as the two keys' readers can't be told apart afterwards. */
export async function renameStepKey(session: FlowSession, { id }: Step, from: string, to: string): Promise<void> {
  const { flow } = session.state;
  const others = flow.steps.filter((step) => step.id !== id && writesOf(step).some(({ key }) => key === to));
  if (from !== to && others.length > 0 && !(await confirmMerge(from, to, others))) return;
  session.apply(`Rename ${from}`, (now) => renameKey(now, from, to, id));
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
export function naming(
  session: FlowSession,
  flow: Flow,
  step: Step,
  name: string | undefined,
): { edits: Edit[]; select?: string[] } {
  const ofAgent = nameOwnAgent(flow, step, name);
  if (session.isSettled(step.id)) return { edits: [...nameStep(flow, step, name), ...ofAgent] };
  const { edits, id } = nameNewStep(flow, step, name);
  return { edits: [...edits, ...ofAgent], select: id === step.id ? undefined : [id] };
}
