import { HANDOVER_DEFAULTS, stepName } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { NumberField } from '../../../flow-ui/conditions/values/number-field.tsx';
import { change, typeInto } from '../../../flow-ui/problems/field-address.ts';
import { useSession } from '../../../session/context.ts';
import type { FormProps } from '../../fields/step-edits.ts';
import { StepText } from '../../fields/step-text.tsx';
import { PeopleField } from './review/people-field.tsx';

export function HandoverForm({ step }: FormProps<'handover'>): ReactNode {
  const session = useSession();
  const { id } = step;
  return (
    <>
      <StepText
        step={step}
        name="message"
        label="Message"
        hint="What the user is told."
        placeholder={HANDOVER_DEFAULTS.message}
      />
      <PeopleField
        label="Who may take it"
        task="take the chat"
        value={step.people ?? []}
        onChange={(people) => change(session, 'Change who may take the chat', { id, place: ['people'] }, people)}
      />
      <NumberField
        label="Timeout in minutes"
        placeholder={String(HANDOVER_DEFAULTS.timeoutMinutes)}
        hint="After this it leaves by Unanswered. With no connection there, it says sorry and ends."
        value={step.timeoutMinutes}
        faultOf={(minutes) => (minutes > 0 && Number.isFinite(minutes) ? undefined : 'Enter a number over 0.')}
        onChange={(minutes) => typeInto(session, 'Edit a timeout', { id, place: ['timeoutMinutes'] }, minutes)}
      />
      <StepText
        step={step}
        name="title"
        label="Title in the inbox"
        hint="Tells one chat from another."
        placeholder={stepName(step)}
      />
    </>
  );
}
