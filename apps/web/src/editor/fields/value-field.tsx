import type { Json } from '@signalbox/conditions';
import { type Place, type Step, valueAt } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { TemplateField } from '../../flow-ui/conditions/template-field.tsx';
import { useSession } from '../../session/context.ts';
import { type Spelling, useTypedText } from '../../ui/use-typed-text.ts';
import { ANY_VALUE } from './spellings.ts';
import { changeStep } from './step-edits.ts';

interface ValueFieldProps {
  step: Step;
  place: Place;
  spelling?: Spelling<Json | undefined>;
  /** Leaves empty text in place of a value that was cleared, so that its key stays. */
  keepsKey?: boolean;
  placeholder?: string;
  'aria-label'?: string;
}

/** A value of any kind in a step, which may be or hold templates. */
export function ValueField({ step, place, spelling = ANY_VALUE, keepsKey, ...rest }: ValueFieldProps): ReactNode {
  const session = useSession();
  const { value: text, onChange: type } = useTypedText(
    valueAt(step, place) as Json | undefined,
    (value) => changeStep(session, step, place, value),
    {
      ...spelling,
      read: (typed) => (keepsKey && typed === '' ? '' : spelling.read(typed)),
    },
  );
  return (
    <TemplateField
      multiline
      stepId={step.id}
      place={place}
      value={text}
      onChange={type}
      className="[&>textarea]:min-h-8 [&>textarea]:resize-none [&>textarea]:py-1.25"
      {...rest}
    />
  );
}
