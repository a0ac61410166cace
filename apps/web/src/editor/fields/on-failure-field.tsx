import type { Settings } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { Field } from '../../ui/field.tsx';
import { Select } from '../../ui/select.tsx';

type OnFailure = NonNullable<Settings['onFailure']>;

export const ON_FAILURE_WORDS: Record<OnFailure, string> = { continue: 'Go on', stop: 'Stop' };

const HINTS: Record<OnFailure, string> = {
  continue: 'The next steps still run, and can check for the failure.',
  stop: 'Only a Failure connection is taken. With none, nothing after the step runs, and the run ends as failed.',
};

interface OnFailureFieldProps {
  label: string;
  value: OnFailure | undefined;
  /** For a step, what the flow's settings say. */
  inherited?: OnFailure;
  onChange: (value: OnFailure | undefined) => void;
}

export function OnFailureField({ label, value, inherited, onChange }: OnFailureFieldProps): ReactNode {
  const own = (['continue', 'stop'] as const).map((each) => ({ value: each, label: ON_FAILURE_WORDS[each] }));
  const asTheFlow = inherited
    ? [{ value: '' as const, label: `As the flow does: ${ON_FAILURE_WORDS[inherited].toLowerCase()}` }]
    : [];
  const unset = inherited ? '' : 'continue';
  return (
    <Field label={label} hint={HINTS[value ?? inherited ?? 'continue']}>
      <Select
        options={[...asTheFlow, ...own]}
        value={value ?? unset}
        onChange={(chosen) => onChange(chosen === '' || chosen === unset ? undefined : chosen)}
      />
    </Field>
  );
}
