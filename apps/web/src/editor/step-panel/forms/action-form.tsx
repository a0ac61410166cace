import { fieldsOfSchema, valueAt } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { argumentOf } from '../../../api/argument-schema.ts';
import { catalogueQuery, toolOptions } from '../../../api/tools.ts';
import { useSession } from '../../../session/context.ts';
import { recall } from '../../../session/recall.ts';
import { Callout } from '../../../ui/callout.tsx';
import { Field } from '../../../ui/field.tsx';
import { Section } from '../../../ui/section.tsx';
import { Select } from '../../../ui/select.tsx';
import { OutputField } from '../../fields/output-field.tsx';
import { areSameFields, ResultFields } from '../../fields/result-fields.tsx';
import { SchemaFields } from '../../fields/schema-fields.tsx';
import type { FormProps } from '../../fields/step-edits.ts';
import { PasteCurl } from './curl/paste-curl.tsx';

const TROUBLE = {
  ready: undefined,
  'not-set-up': 'This tool is not set up, so the step will fail.',
  failing: 'This tool failed its latest test or call.',
};

export function ActionForm({ step }: FormProps<'action'>): ReactNode {
  const session = useSession();
  const catalogue = useQuery(catalogueQuery);
  // A step calls a flow as a Sub-flow.
  const tools = catalogue.data?.tools.filter(({ name, flow }) => !flow || name === step.tool) ?? [];
  const tool = tools.find(({ name }) => name === step.tool);
  const trouble = step.tool && catalogue.data && TROUBLE[tool?.state ?? 'not-set-up'];
  const toolFields = fieldsOfSchema(tool?.outputSchema);
  const choose = (name: string): void => {
    const { inputSchema: schema, outputSchema } = tools.find((it) => it.name === name) ?? {};
    const taken = new Set(argumentOf(schema, schema).properties.map(([argument]) => argument));
    const shared = Object.fromEntries(Object.entries(step.args ?? {}).filter(([argument]) => taken.has(argument)));
    const own = recall(session, step.id, (earlier) =>
      valueAt(earlier, ['tool']) === name ? valueAt(earlier, ['args']) : undefined,
    );
    // Fields that somebody declared stay, unless the new tool says what it gives. Those of the old tool go with it.
    const ownFields = recall(session, step.id, (earlier) =>
      valueAt(earlier, ['tool']) === name ? valueAt(earlier, ['fields']) : undefined,
    );
    const fields =
      ownFields ?? fieldsOfSchema(outputSchema) ?? (areSameFields(step.fields, toolFields) ? undefined : step.fields);
    session.apply('Change the tool', () => [
      { type: 'change', id: step.id, place: ['tool'], value: name },
      { type: 'change', id: step.id, place: ['args'], value: own ?? shared },
      { type: 'change', id: step.id, place: ['fields'], value: fields },
    ]);
  };
  return (
    <>
      <Field label="Tool" hint={tool?.description} error={catalogue.error?.message}>
        <Select options={toolOptions(tools)} value={step.tool} placeholder="Choose a tool…" onChange={choose} />
      </Field>
      {trouble && (
        <Callout tone="undecided">
          {trouble}{' '}
          <Link to="/tools" className="link">
            Open Tools
          </Link>
        </Callout>
      )}
      {step.tool && !catalogue.isPending && (
        <Section
          title="Arguments"
          actions={step.tool === 'http' && <PasteCurl step={step} />}
          description="Type {{ to insert a value. If it is missing the step fails, unless it ends in ?, as in {{note?}}."
        >
          <SchemaFields key={step.tool} step={step} place={['args']} schema={tool?.inputSchema ?? {}} />
        </Section>
      )}
      {step.tool && <ResultFields step={step} offered={toolFields} />}
      <OutputField step={step} />
    </>
  );
}
