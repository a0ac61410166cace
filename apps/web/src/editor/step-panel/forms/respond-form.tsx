import type { Json } from '@signalbox/conditions';
import { DEFAULT_STATUS, triggersOfKind } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useSessionState } from '../../../session/context.ts';
import { Callout } from '../../../ui/callout.tsx';
import { Field } from '../../../ui/field.tsx';
import { Section } from '../../../ui/section.tsx';
import type { Spelling } from '../../../ui/use-typed-text.ts';
import { EntriesEditor } from '../../fields/entries-editor.tsx';
import type { FormProps } from '../../fields/step-edits.ts';
import { ValueField } from '../../fields/value-field.tsx';

/** A number or a template, and never other JSON. */
const STATUS: Spelling<Json | undefined> = {
  show: (value) => String(value ?? ''),
  read: (typed) => (/^[1-9]\d{0,5}$/.test(typed) ? Number(typed) : typed || undefined),
};

export function RespondForm({ step }: FormProps<'respond'>): ReactNode {
  const hasWebhook = useSessionState(({ flow }) => triggersOfKind(flow, 'webhook').length > 0);
  return (
    <>
      {!hasWebhook && (
        <Callout tone="undecided">This flow has no webhook trigger, so nobody gets the response.</Callout>
      )}
      <Field label="Status" hint="From 200 to 599. The caller gets it at once, and the run goes on.">
        <ValueField step={step} place={['status']} spelling={STATUS} placeholder={String(DEFAULT_STATUS)} />
      </Field>
      <Field label="Body" hint="Text, JSON or a file. If a value is missing the step fails, unless it ends in ?.">
        <ValueField step={step} place={['body']} placeholder='{"id": "{{input.id}}"}' />
      </Field>
      <Section title="Headers" description="The content type follows the body, unless you name one.">
        <EntriesEditor step={step} place={['headers']} noun="header" example="Content-Type" />
      </Section>
    </>
  );
}
