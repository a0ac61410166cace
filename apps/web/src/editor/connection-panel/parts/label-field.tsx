import type { Condition } from '@signalbox/conditions';
import type { ReactNode } from 'react';
import { Editable } from '../../../flow-ui/flows/editable.tsx';
import { type Site, typeInto } from '../../../flow-ui/problems/site.ts';
import { conditionLook } from '../../../flow-ui/scene/condition-look.ts';
import { Field } from '../../../ui/field.tsx';
import { Input } from '../../../ui/input.tsx';

interface LabelFieldProps {
  site: Site;
  label: string | undefined;
  /** Its short form is the label until one is typed. */
  condition?: Condition;
}

export function LabelField({ site, label = '', condition }: LabelFieldProps): ReactNode {
  const isQuestion = condition && 'question' in condition;
  return (
    <Editable>
      <Field label="Label" hint="Shown on the canvas. It is for people, and is never judged.">
        <Input
          value={label}
          placeholder={condition && !isQuestion ? conditionLook(condition).text : 'Optional'}
          onChange={({ target }) => typeInto('Edit a label', site, target.value || undefined)}
        />
      </Field>
    </Editable>
  );
}
