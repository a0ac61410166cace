import type { ReactNode } from 'react';
import { useSession } from '../../../session/context.ts';
import { Field } from '../../../ui/field.tsx';
import { SettledInput } from '../../../ui/settled-input.tsx';
import { OutputField } from '../../fields/output-field.tsx';
import { changeStep, type FormProps } from '../../fields/step-edits.ts';
import { ValueField } from '../../fields/value-field.tsx';

export function EachForm({ step }: FormProps<'each'>): ReactNode {
  const session = useSession();
  return (
    <>
      <Field label="List" hint="A formula that gives the list, such as input.tickets.">
        <SettledInput
          className="font-mono text-xs"
          value={step.over ?? ''}
          onSettle={(over) => changeStep(session, step, ['over'], over || undefined)}
        />
      </Field>
      <Field label="Collect" hint="What each item adds to the result. Left empty, it is the item's last result.">
        <ValueField step={step} place={['collect']} />
      </Field>
      <OutputField step={step} />
    </>
  );
}
