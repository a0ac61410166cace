import { canRunAlone } from '@signalbox/engine';
import { isPolicy, stepName } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useSessionState } from '../../session/context.ts';
import { Field } from '../../ui/field.tsx';
import { Select } from '../../ui/select.tsx';

interface StepFieldProps {
  label: string;
  hint?: string;
  value: string | undefined;
  onChange: (step: string | undefined) => void;
}

/** The whole flow, or one of its steps that can run alone. */
export function StepField({ label, hint, value = '', onChange }: StepFieldProps): ReactNode {
  const flow = useSessionState((state) => state.flow);
  const steps = isPolicy(flow) ? [] : flow.steps.filter(canRunAlone);
  const options = [
    { value: '', label: 'The whole flow' },
    ...steps.map((step) => ({ value: step.id, label: `Only “${stepName(step)}”` })),
  ];
  return (
    <Field label={label} hint={hint}>
      <Select value={value} options={options} onChange={(step) => onChange(step || undefined)} />
    </Field>
  );
}
