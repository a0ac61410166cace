import { memoryNameFault } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useSession } from '../../../session/context.ts';
import { Segmented } from '../../../ui/choices.tsx';
import { Field } from '../../../ui/field.tsx';
import { Section } from '../../../ui/section.tsx';
import { EntriesEditor } from '../../fields/entries-editor.tsx';
import { FieldsWithDefaults } from '../../fields/fields-with-defaults.tsx';
import { OutputField } from '../../fields/output-field.tsx';
import { TEXT_VALUE } from '../../fields/spellings.ts';
import { changeStep, type FormProps } from '../../fields/step-edits.ts';
import { ValueField } from '../../fields/value-field.tsx';

const OWNERS = [
  { value: 'user', label: 'For the user' },
  { value: 'key', label: 'Under a key' },
] as const;

function Owner({ step }: FormProps<'recall' | 'remember'>): ReactNode {
  const session = useSession();
  const isKeyed = step.key !== undefined;
  return (
    <div className="flex flex-col gap-2">
      <Segmented
        label="Whose values"
        options={OWNERS}
        value={isKeyed ? 'key' : 'user'}
        onChange={(owner) => changeStep(session, step, ['key'], owner === 'key' ? '' : undefined)}
      />
      {isKeyed ? (
        <Field
          label="Key"
          hint="All runs of this flow with the same key share its values, so don’t let a visitor choose it."
        >
          <ValueField keepsKey step={step} place={['key']} spelling={TEXT_VALUE} placeholder="order-{{input.id}}" />
        </Field>
      ) : (
        <p className="text-faint text-xs">
          Each signed user has their own. Nothing is kept for a visitor who isn’t signed in.
        </p>
      )}
    </div>
  );
}

export function RecallForm({ step }: FormProps<'recall'>): ReactNode {
  return (
    <>
      <Owner step={step} />
      <Section title="Values" description="What to read, by the names that Write memory steps give them.">
        <FieldsWithDefaults
          step={step}
          requirable={false}
          noun="value"
          example="language"
          nameFault={memoryNameFault}
          placeholder="Until one is written"
        />
      </Section>
      <OutputField step={step} />
    </>
  );
}

export function RememberForm({ step }: FormProps<'remember'>): ReactNode {
  return (
    <>
      <Owner step={step} />
      <Section
        title="Values"
        description="Kept for later runs and chats. Write null to forget one. One whose placeholder has no value stays as it was."
      >
        <EntriesEditor step={step} place={['values']} noun="value" example="language" />
      </Section>
    </>
  );
}
