import { HIGHEST_TEMPERATURE, type ModelChoice, REASONING_EFFORTS } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { Field } from '../../ui/field.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Select } from '../../ui/select.tsx';
import { SettledInput } from '../../ui/settled-input.tsx';
import { ModelField } from './model-field.tsx';

interface ModelSettingsProps {
  title?: string;
  own: ModelChoice;
  /** What applies where `own` says nothing. */
  inherited?: ModelChoice;
  /** The model itself is in the fold too. */
  withModel?: boolean;
  onChange: (field: keyof ModelChoice, value: string | number | undefined) => void;
}

const NUMBERS = {
  temperature: {
    label: 'Temperature',
    hint: 'Low is steady, high is varied.',
    fits: (text: string) => /^\d*\.?\d+$/.test(text) && Number(text) <= HIGHEST_TEMPERATURE,
    fault: `The temperature must be from 0 to ${HIGHEST_TEMPERATURE}.`,
  },
  maxTokens: {
    label: 'Length limit',
    hint: 'Tokens. A longer reply fails.',
    fits: (text: string) => /^[1-9]\d{0,8}$/.test(text),
    fault: 'The length limit must be a whole number of tokens, 1 or more.',
  },
};

export function ModelSettings({
  title = 'Model settings',
  own,
  inherited = {},
  withModel,
  onChange,
}: ModelSettingsProps): ReactNode {
  const { model, fallbackModel, temperature, maxTokens, reasoningEffort } = own;
  const summary = [
    withModel && model,
    temperature !== undefined && `temperature ${temperature}`,
    maxTokens && `${maxTokens.toLocaleString('en')} tokens`,
    reasoningEffort && `effort ${reasoningEffort}`,
    fallbackModel && `falls back to ${fallbackModel}`,
  ];
  return (
    <Fold title={title} summary={summary.filter(Boolean).join(', ')}>
      {withModel && (
        <ModelField
          label="Model for this task"
          value={model}
          inherited={inherited.model}
          onChange={(name) => onChange('model', name)}
        />
      )}
      <div className="grid grid-cols-2 items-start gap-2">
        {(['temperature', 'maxTokens'] as const).map((field) => {
          const { label, hint, fits, fault } = NUMBERS[field];
          return (
            <Field key={field} label={label} hint={hint}>
              <SettledInput
                inputMode="decimal"
                placeholder={String(inherited[field] ?? 'The model’s own')}
                value={String(own[field] ?? '')}
                faultOf={(text) => (text === '' || fits(text) ? undefined : fault)}
                onSettle={(text) => onChange(field, text === '' ? undefined : Number(text))}
              />
            </Field>
          );
        })}
      </div>
      <Field label="Reasoning effort">
        <Select
          value={reasoningEffort ?? ''}
          options={[
            {
              value: '',
              label: inherited.reasoningEffort ? `As inherited: ${inherited.reasoningEffort}` : 'The model’s own',
            },
            ...REASONING_EFFORTS.map((value) => ({ value, label: value })),
          ]}
          onChange={(effort) => onChange('reasoningEffort', effort || undefined)}
        />
      </Field>
      <ModelField
        label="Fallback model"
        hint="Asked when the model fails before any of its reply is shown."
        value={fallbackModel}
        inherited={inherited.fallbackModel ?? 'None'}
        onChange={(name) => onChange('fallbackModel', name)}
      />
    </Fold>
  );
}
