import { isPolicy } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useEditor } from '../../editor/store.ts';
import { Field } from '../../ui/field.tsx';
import { Select } from '../../ui/select.tsx';
import { StepText } from '../parts/step-text.tsx';
import { changeStep, type FormProps } from '../step-edits.ts';

const OUTCOMES = [
  { value: '', label: 'None' },
  { value: 'approve', label: 'Approve' },
  { value: 'deny', label: 'Deny' },
  { value: 'review', label: 'Review: ask an admin' },
];

export function EndForm({ step }: FormProps<'end'>): ReactNode {
  const inPolicy = useEditor(({ flow }) => isPolicy(flow));
  const hint = inPolicy
    ? 'Where branches disagree, deny beats review, and review beats approve.'
    : 'For a policy, or a flow that a policy calls.';
  return (
    <>
      <Field label="Outcome" hint={hint}>
        <Select
          options={OUTCOMES}
          value={step.outcome ?? ''}
          onChange={(outcome) => changeStep(step, ['outcome'], outcome || undefined)}
        />
      </Field>
      <StepText
        step={step}
        name="message"
        label="Message"
        hint={inPolicy ? 'The agent that made the call is told this.' : 'In a chat, the last thing that is said.'}
      />
    </>
  );
}
