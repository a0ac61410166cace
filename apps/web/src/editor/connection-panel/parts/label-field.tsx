import type { Condition } from '@signalbox/conditions';
import type { ReactNode } from 'react';
import { Editable } from '../../../flow-ui/flows/editable.tsx';
import { type FieldAddress, typeInto } from '../../../flow-ui/problems/field-address.ts';
import { conditionLook } from '../../../flow-ui/scene/condition-look.ts';
import { useSession } from '../../../session/context.ts';
import { Field } from '../../../ui/field.tsx';
import { Input } from '../../../ui/input.tsx';

interface LabelFieldProps {
  address: FieldAddress;
  label: string | undefined;
  /** Its short form is the label until one is typed. */
  condition?: Condition;
}

export function LabelField({ address, label = '', condition }: LabelFieldProps): ReactNode {
  const session = useSession();
  const isQuestion = condition && 'question' in condition;
  return (
    <Editable>
      <Field label="Label" hint="Shown on the canvas. It is for people, and is never judged.">
        <Input
          value={label}
          placeholder={condition && !isQuestion ? conditionLook(condition).text : 'Optional'}
          onChange={({ target }) => typeInto(session, 'Edit a label', address, target.value || undefined)}
        />
      </Field>
    </Editable>
  );
}
