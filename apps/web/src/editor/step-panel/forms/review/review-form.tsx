import { isPolicy } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useSessionState } from '../../../../session/context.ts';
import { Field } from '../../../../ui/field.tsx';
import { Section } from '../../../../ui/section.tsx';
import { FieldsWithDefaults } from '../../../fields/fields-with-defaults.tsx';
import { OutputField } from '../../../fields/output-field.tsx';
import { TEXT_VALUE } from '../../../fields/spellings.ts';
import type { FormProps } from '../../../fields/step-edits.ts';
import { ValueField } from '../../../fields/value-field.tsx';
import { BoundFields } from './bound-fields.tsx';
import { EscalationPath } from './escalation-path.tsx';

export function ReviewForm({ step }: FormProps<'review'>): ReactNode {
  const inPolicy = useSessionState(({ flow }) => isPolicy(flow));
  return (
    <>
      <Field label="Title" hint="Tells it apart in the inbox. It also goes out by e-mail and in Slack.">
        <ValueField
          step={step}
          place={['title']}
          spelling={TEXT_VALUE}
          placeholder={inPolicy ? 'The name of the tool' : 'The name of this step'}
        />
      </Field>
      <Field label="Details" hint="What the reviewer should know. Type {{ to insert a value.">
        <ValueField step={step} place={['details']} />
      </Field>
      {!inPolicy && (
        <Section title="Fields" description="What the reviewer may fill in or correct.">
          <FieldsWithDefaults
            step={step}
            requirable
            noun="field"
            example="total"
            placeholder="Type {{ to insert a value"
            ofNumber={(name) => <BoundFields step={step} name={name} />}
          />
        </Section>
      )}
      <Section
        title="Escalation path"
        description="A stage that times out passes the request to the next. Past the last, it is denied."
      >
        <EscalationPath
          address={{ id: step.id, place: ['path'] }}
          path={step.path ?? []}
          whenEmpty="With no stages, any admin decides, and there is no time limit."
        />
      </Section>
      <OutputField step={step} />
    </>
  );
}
