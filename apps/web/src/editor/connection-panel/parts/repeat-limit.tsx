import { type Connection, DEFAULT_SETTINGS } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { NumberField } from '../../../flow-ui/conditions/values/number-field.tsx';
import { Editable } from '../../../flow-ui/flows/editable.tsx';
import { typeInto } from '../../../flow-ui/problems/field-address.ts';
import { useSession, useSessionState } from '../../../session/context.ts';

export function RepeatLimit({ connection: { id, maxRepeats } }: { connection: Connection }): ReactNode {
  const session = useSession();
  const loopsBack = useSessionState(({ shape }) => shape.isLoopBack(id));
  const cap = useSessionState(({ flow }) => flow.settings?.maxLoopSteps ?? DEFAULT_SETTINGS.maxLoopSteps);
  if (!loopsBack && maxRepeats === undefined) return null;
  const hint = `It passes at most this many times ${loopsBack ? 'each time the loop is entered' : 'in a run'}, and is false after that. A branch stops at the flow’s loop cap of ${cap} steps.`;
  return (
    <LimitField
      hint={hint}
      value={maxRepeats}
      onChange={(limit) => typeInto(session, 'Edit a repeat limit', { id, place: ['maxRepeats'] }, limit)}
    />
  );
}

interface LimitFieldProps {
  hint: string;
  value: number | undefined;
  onChange: (limit: number | undefined) => void;
}

export function LimitField(props: LimitFieldProps): ReactNode {
  return (
    <Editable>
      <NumberField
        label="Repeat limit"
        placeholder="No limit of its own"
        faultOf={(limit) =>
          Number.isSafeInteger(limit) && limit >= 0 ? undefined : 'Enter a whole number, such as 3.'
        }
        {...props}
      />
    </Editable>
  );
}
