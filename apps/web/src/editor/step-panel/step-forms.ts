import type { StepType } from '@signalbox/graph';
import type { ComponentType } from 'react';
import type { FormProps } from '../fields/step-edits.ts';
import { ActionForm } from './forms/action-form.tsx';
import { CodeForm } from './forms/code-form.tsx';
import { ConditionForm } from './forms/condition-form.tsx';
import { EachForm } from './forms/each-form.tsx';
import { EndForm } from './forms/end-form.tsx';
import { FlowForm } from './forms/flow-form.tsx';
import { HandoverForm } from './forms/handover-form.tsx';
import { JoinForm } from './forms/join-form.tsx';
import { RecallForm, RememberForm } from './forms/memory-forms.tsx';
import { PlaceholderForm } from './forms/placeholder/placeholder-form.tsx';
import { PromptForm } from './forms/prompt-form.tsx';
import { RespondForm } from './forms/respond-form.tsx';
import { ReviewForm } from './forms/review/review-form.tsx';
import { RouteForm } from './forms/route-form.tsx';
import { SearchForm } from './forms/search-form.tsx';
import { SetForm } from './forms/set-form.tsx';
import { SubagentForm } from './forms/subagent-form.tsx';
import { TaskForm } from './forms/task-form.tsx';
import { TriggerForm } from './forms/trigger-form.tsx';
import { WaitForm } from './forms/wait-form.tsx';

export const STEP_FORMS: { [Type in StepType]: ComponentType<FormProps<Type>> } = {
  trigger: TriggerForm,
  task: TaskForm,
  action: ActionForm,
  search: SearchForm,
  set: SetForm,
  code: CodeForm,
  placeholder: PlaceholderForm,
  recall: RecallForm,
  remember: RememberForm,
  join: JoinForm,
  flow: FlowForm,
  each: EachForm,
  condition: ConditionForm,
  route: RouteForm,
  prompt: PromptForm,
  subagent: SubagentForm,
  handover: HandoverForm,
  review: ReviewForm,
  end: EndForm,
  wait: WaitForm,
  respond: RespondForm,
};
