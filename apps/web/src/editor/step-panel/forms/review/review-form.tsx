import { isPolicy, renameField } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useSession, useSessionState } from '../../../../session/context.ts';
import { Field } from '../../../../ui/field.tsx';
import { Section } from '../../../../ui/section.tsx';
import { FieldsEditor } from '../../../fields/fields-editor.tsx';
import { OutputField } from '../../../fields/output-field.tsx';
import { ANY_VALUE, TEXT_VALUE } from '../../../fields/spellings.ts';
import { changeStep, type FormProps } from '../../../fields/step-edits.ts';
import { ValueField } from '../../../fields/value-field.tsx';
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
      {!inPolicy && <ReviewFields step={step} />}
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

function ReviewFields({ step }: FormProps<'review'>): ReactNode {
  const session = useSession();
  return (
    <Section title="Fields" description="What the reviewer may fill in or correct.">
      <FieldsEditor
        requirable
        withoutFiles
        noun="field"
        example="total"
        fields={step.fields}
        more={(name, { type }) => (
          <Field key={`${type} ${name}`} label="Default">
            <ValueField
              step={step}
              place={['fields', name, 'default']}
              spelling={type === 'text' ? TEXT_VALUE : ANY_VALUE}
              placeholder="Type {{ to insert a value"
            />
          </Field>
        )}
        onChange={(place, value) => changeStep(session, step, ['fields', ...place], value)}
        onRename={(from, to) => session.apply(`Rename ${from}`, (flow) => renameField(flow, step.id, from, to))}
      />
    </Section>
  );
}
