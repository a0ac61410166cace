import { renameField } from '@signalbox/graph';
import { type ComponentProps, Fragment, type ReactNode } from 'react';
import { useSession } from '../../session/context.ts';
import { Field } from '../../ui/field.tsx';
import { FieldsEditor } from './fields-editor.tsx';
import { ANY_VALUE, TEXT_VALUE } from './spellings.ts';
import { changeStep, type FormProps } from './step-edits.ts';
import { ValueField } from './value-field.tsx';

interface FieldsWithDefaultsProps
  extends FormProps<'review' | 'recall'>,
    Pick<ComponentProps<typeof FieldsEditor>, 'noun' | 'example' | 'requirable' | 'nameFault'> {
  /** What an empty default shows. */
  placeholder: string;
  /** More to say of a number field. */
  ofNumber?: (name: string) => ReactNode;
}

/** A step's `fields`, each with a templated `default`. */
export function FieldsWithDefaults({ step, placeholder, ofNumber, ...editor }: FieldsWithDefaultsProps): ReactNode {
  const session = useSession();
  return (
    <FieldsEditor
      {...editor}
      withoutFiles
      fields={step.fields}
      more={(name, { type }) => (
        <Fragment key={`${type} ${name}`}>
          <Field label="Default">
            <ValueField
              step={step}
              place={['fields', name, 'default']}
              spelling={type === 'text' ? TEXT_VALUE : ANY_VALUE}
              placeholder={placeholder}
            />
          </Field>
          {type === 'number' && ofNumber?.(name)}
        </Fragment>
      )}
      onChange={(place, value) => changeStep(session, step, ['fields', ...place], value)}
      onRename={(from, to) => session.apply(`Rename ${from}`, (flow) => renameField(flow, step.id, from, to))}
    />
  );
}
