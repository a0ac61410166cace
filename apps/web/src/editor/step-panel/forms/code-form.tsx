import { CODE_LIMITS } from '@signalbox/graph';
import { type ReactNode, useMemo, useState } from 'react';
import { CodeField } from '../../../flow-ui/code/code-field.tsx';
import { typeOfInputs } from '../../../flow-ui/code/input-types.ts';
import { latestInputs } from '../../../flow-ui/code/latest-inputs.ts';
import { useReadables } from '../../../flow-ui/conditions/values/readables.ts';
import { useValuesAt } from '../../../flow-ui/step-data/use-run-data.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import { Field } from '../../../ui/field.tsx';
import { Input } from '../../../ui/input.tsx';
import { Section } from '../../../ui/section.tsx';
import { type Spelling, useTypedText } from '../../../ui/use-typed-text.ts';
import { EntriesEditor } from '../../fields/entries-editor.tsx';
import { OutputField } from '../../fields/output-field.tsx';
import { ResultFields } from '../../fields/result-fields.tsx';
import { changeStep, type FormProps } from '../../fields/step-edits.ts';
import { CodeTrial, type Tried } from './code-trial.tsx';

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

function Program({ step }: FormProps<'code'>): ReactNode {
  const session = useSession();
  const readOnly = useSessionState((state) => state.readOnly);
  const { scope } = useValuesAt({ id: step.id, place: ['inputs'] });
  const { id, inputs, code = '' } = step;
  const readables = useReadables({ id, place: ['inputs'] });
  const latest = useMemo(() => latestInputs(inputs ?? {}, scope), [inputs, scope]);
  const inputsType = useMemo(() => typeOfInputs(inputs ?? {}, readables, latest.inputs), [inputs, readables, latest]);
  const [tried, setTried] = useState<Tried>();
  return (
    <Section title="JavaScript" description="What main returns is the result. It has no network.">
      <CodeField
        value={code}
        onChange={(typed) => changeStep(session, step, ['code'], typed)}
        inputsType={inputsType}
        failedLine={tried?.code === code && 'error' in tried.answer ? tried.answer.line : undefined}
        readOnly={readOnly}
      />
      <CodeTrial step={step} latest={latest} tried={tried} onTried={setTried} />
    </Section>
  );
}

export function CodeForm({ step }: FormProps<'code'>): ReactNode {
  return (
    <>
      <Section title="Inputs" description="All that the code sees. Type {{ to insert a value.">
        <EntriesEditor step={step} place={['inputs']} noun="input" example="lines" />
      </Section>
      <Program key={step.id} step={step} />
      <ResultFields step={step} />
      <OutputField step={step} />
      <TimeLimit step={step} />
    </>
  );
}
