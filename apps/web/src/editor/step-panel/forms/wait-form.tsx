import { type Edit, SECONDS_IN, stepName } from '@signalbox/graph';
import { type ReactNode, useState } from 'react';
import { TemplateField } from '../../../flow-ui/conditions/template-field.tsx';
import { useSession } from '../../../session/context.ts';
import { Segmented } from '../../../ui/choices.tsx';
import { Field } from '../../../ui/field.tsx';
import { Select } from '../../../ui/select.tsx';
import { useTypedText } from '../../../ui/use-typed-text.ts';
import { changeStep, type FormProps } from '../../fields/step-edits.ts';

type Unit = keyof typeof SECONDS_IN;

const UNITS = Object.keys(SECONDS_IN) as Unit[];
const UNIT_OPTIONS = UNITS.toReversed().map((value) => ({ value, label: `${value}s` }));
const MODES = [
  { value: 'seconds', label: 'For a while' },
  { value: 'until', label: 'Until a time' },
] as const;
const FIRST_VALUES = { seconds: SECONDS_IN.hour, until: '' };

export function WaitForm({ step }: FormProps<'wait'>): ReactNode {
  const session = useSession();
  const mode = step.until === undefined ? 'seconds' : 'until';
  const choose = (chosen: typeof mode): void =>
    session.apply(`Edit ${stepName(step)}`, () =>
      MODES.map(({ value: field }): Edit => {
        return {
          type: 'change',
          id: step.id,
          place: [field],
          value: field === chosen ? FIRST_VALUES[field] : undefined,
        };
      }),
    );
  return (
    <>
      <Segmented label="Wait" options={MODES} value={mode} onChange={choose} />
      {mode === 'seconds' ? (
        <Length step={step} />
      ) : (
        <Field label="Until" hint="A time with its zone, or a date, up to a year away. One that has passed is no wait.">
          <TemplateField
            stepId={step.id}
            place={['until']}
            placeholder="2027-03-27T09:00:00+01:00"
            value={step.until ?? ''}
            onChange={(text) => changeStep(session, step, ['until'], text)}
          />
        </Field>
      )}
    </>
  );
}

/** A number is typed in a unit and kept in seconds. A template gives seconds. */
function Length({ step }: FormProps<'wait'>): ReactNode {
  const session = useSession();
  const { seconds } = step;
  const [chosen, choose] = useState(() => largestUnitOf(seconds));
  const unit = typeof seconds === 'string' ? 'second' : chosen;
  const set = (value: typeof seconds): void => changeStep(session, step, ['seconds'], value);
  const text = useTypedText(seconds, set, {
    show: (value) => String(typeof value === 'number' ? rounded(value / SECONDS_IN[unit]) : (value ?? '')),
    read: (typed) =>
      /^(\d+\.?\d*|\.\d+)$/.test(typed) ? rounded(Number(typed) * SECONDS_IN[chosen]) : typed || undefined,
  });
  const changeUnit = (next: Unit): void => {
    choose(next);
    if (typeof seconds === 'number') set(rounded((seconds / SECONDS_IN[unit]) * SECONDS_IN[next]));
  };
  return (
    <Field label="For" hint="Up to a year. The run outlasts restarts, and its other branches go on.">
      <div className="grid grid-cols-[1fr_7rem] gap-2">
        <TemplateField stepId={step.id} place={['seconds']} {...text} />
        <Select
          id={undefined}
          aria-label="Unit"
          options={UNIT_OPTIONS}
          value={unit}
          disabled={typeof seconds === 'string'}
          onChange={changeUnit}
        />
      </div>
    </Field>
  );
}

function largestUnitOf(seconds: number | string | undefined): Unit {
  if (typeof seconds !== 'number' || seconds === 0) return 'minute';
  return UNITS.find((unit) => seconds % SECONDS_IN[unit] === 0) ?? 'second';
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}
