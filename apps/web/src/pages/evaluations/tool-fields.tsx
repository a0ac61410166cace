import type { EvaluationEstimate, StartEvaluation } from '@signalbox/contracts/evaluations';
import type { ReactNode } from 'react';
import { useHasRole } from '../../api/signed-in.ts';
import { useSessionState } from '../../session/context.ts';
import { Field } from '../../ui/field.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Select } from '../../ui/select.tsx';
import { Checkbox } from '../../ui/toggles.tsx';

export type ToolChoice = Pick<StartEvaluation, 'test' | 'allowedTools'>;

interface ToolFieldsProps {
  tools: EvaluationEstimate['tools'];
  value: ToolChoice;
  onChange: (value: ToolChoice) => void;
}

export function ToolFields({ tools, value, onChange }: ToolFieldsProps): ReactNode {
  const tests = useSessionState((state) => state.flow.tests) ?? [];
  const mayAllow = useHasRole('developer');
  const { test, allowedTools = [] } = value;
  if (tools.length + tests.length === 0) return null;
  const options = [
    { value: '', label: 'Only the row itself' },
    ...tests.map(({ name }) => ({ value: name, label: `The row, or else the test “${name}”` })),
  ];
  const allow = (name: string, isAllowed: boolean): void =>
    onChange({
      ...value,
      allowedTools: isAllowed ? [...allowedTools, name] : allowedTools.filter((it) => it !== name),
    });
  const summary = allowedTools.length > 0 ? `Really calls ${allowedTools.join(', ')}` : 'No tool is really called';
  return (
    <Fold title="Tools and people" summary={summary}>
      <Field label="Their answers come from" hint="A row that needs an answer and has none stops there.">
        <Select
          value={test ?? ''}
          options={options}
          onChange={(name) => onChange({ ...value, test: name || undefined })}
        />
      </Field>
      {tools
        .filter(({ allowable }) => allowable)
        .map(({ name }) => (
          <Checkbox
            key={name}
            label={`Really call ${name} where there is no answer`}
            hint={mayAllow ? 'For every row and on both sides, without asking.' : 'A developer can allow this.'}
            disabled={!mayAllow}
            checked={allowedTools.includes(name)}
            onChange={(isAllowed) => allow(name, isAllowed)}
          />
        ))}
    </Fold>
  );
}
