import { CODE_LIMITS } from '@signalbox/graph';
import { type ReactNode, useMemo } from 'react';
import { CodeField } from '../../../flow-ui/code/code-field.tsx';
import { typeOfInputs } from '../../../flow-ui/code/input-types.ts';
import { useReadables } from '../../../flow-ui/conditions/values/readables.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import { Field } from '../../../ui/field.tsx';
import { Input } from '../../../ui/input.tsx';
import { Section } from '../../../ui/section.tsx';
import { type Spelling, useTypedText } from '../../../ui/use-typed-text.ts';
import { EntriesEditor } from '../../fields/entries-editor.tsx';
import { OutputField } from '../../fields/output-field.tsx';
import { ResultFields } from '../../fields/result-fields.tsx';
import { changeStep, type FormProps } from '../../fields/step-edits.ts';

const SECONDS: Spelling<number | undefined> = {
  read: (text) => (Number(text) > 0 && Number.isFinite(Number(text)) ? Number(text) : undefined),
  show: (seconds) => String(seconds ?? ''),
};

function TimeLimit({ step }: FormProps<'code'>): ReactNode {
  const session = useSession();
  const seconds = step.timeoutSeconds;
  const { value, onChange } = useTypedText(
    seconds,
    (typed) => changeStep(session, step, ['timeoutSeconds'], typed),
    SECONDS,
  );
  const isPastMost = (seconds ?? 0) > CODE_LIMITS.longestSeconds;
  return (
    <Field
      label="Time limit, in seconds"
      hint={isPastMost && `It gets ${CODE_LIMITS.longestSeconds} at most, unless the server allows more.`}
      error={value.trim() !== '' && seconds === undefined && 'Enter a number above 0.'}
    >
      <Input
        inputMode="decimal"
        className="w-28"
        placeholder={String(CODE_LIMITS.seconds)}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}

export function CodeForm({ step }: FormProps<'code'>): ReactNode {
  const session = useSession();
  const readOnly = useSessionState((state) => state.readOnly);
  const readables = useReadables({ id: step.id, place: ['inputs'] });
  const inputsType = useMemo(() => typeOfInputs(step.inputs ?? {}, readables), [step.inputs, readables]);
  return (
    <>
      <Section title="Inputs" description="All that the code sees. Type {{ to insert a value.">
        <EntriesEditor step={step} place={['inputs']} noun="input" example="lines" />
      </Section>
      <Section title="JavaScript" description="What main returns is the result. There is no network, and no import.">
        <CodeField
          key={step.id}
          value={step.code ?? ''}
          onChange={(code) => changeStep(session, step, ['code'], code)}
          inputsType={inputsType}
          readOnly={readOnly}
        />
      </Section>
      <ResultFields step={step} />
      <OutputField step={step} />
      <TimeLimit step={step} />
    </>
  );
}
