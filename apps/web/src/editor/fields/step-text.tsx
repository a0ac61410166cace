import { type Step, valueAt } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { TemplateField } from '../../flow-ui/conditions/template-field.tsx';
import { useSession } from '../../session/context.ts';
import { Field } from '../../ui/field.tsx';
import { changeStep } from './step-edits.ts';

interface StepTextProps {
  step: Step;
  name: 'instructions' | 'greeting' | 'message' | 'query' | 'title';
  label: string;
  hint: string;
  placeholder?: string;
}

export function StepText({ step, name, label, hint, placeholder }: StepTextProps): ReactNode {
  const session = useSession();
  return (
    <Field label={label} hint={hint}>
      <TemplateField
        multiline
        stepId={step.id}
        place={[name]}
        placeholder={placeholder}
        value={String(valueAt(step, [name]) ?? '')}
        onChange={(text) => changeStep(session, step, [name], text || undefined)}
      />
    </Field>
  );
}
