import { type Json, type JsonObject, printPath } from '@signalbox/conditions';
import { type Field as Declared, declaredMembers, type Flow, misfit, outputKey, valueAt } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { calledFlowsOf } from '../../../api/called-flows.ts';
import { useSession } from '../../../session/context.ts';
import { recall } from '../../../session/recall.ts';
import { Segmented } from '../../../ui/choices.tsx';
import { Field } from '../../../ui/field.tsx';
import { Section } from '../../../ui/section.tsx';
import { EntriesEditor } from '../../fields/entries-editor.tsx';
import { ANY_VALUE, TEXT_VALUE } from '../../fields/spellings.ts';
import { changeStep, type FormProps } from '../../fields/step-edits.ts';
import { ValueField } from '../../fields/value-field.tsx';

const WAYS = [
  { value: 'same', label: 'This flow’s input' },
  { value: 'arguments', label: 'Arguments' },
] as const;

function Argument({ step, name, field }: FormProps<'flow'> & { name: string; field: Declared }): ReactNode {
  const value = valueAt(step.input, [name]) as Json | undefined;
  // What a template comes to is known only in a run.
  const fault = JSON.stringify(value)?.includes('{{') ? undefined : misfit(field, value);
  return (
    <Field
      label={name}
      aside={<span className="text-faint">{field.required ? `${field.type}, required` : field.type}</span>}
      hint={field.description}
      error={fault && `This ${fault}.`}
    >
      <ValueField
        step={step}
        place={['input', name]}
        spelling={field.type === 'text' ? TEXT_VALUE : ANY_VALUE}
        placeholder={field.options?.join(', ')}
      />
    </Field>
  );
}

/** To begin with, the called flow's inputs that this flow has too are handed on. */
function handedOn(caller: Flow, called: Flow | undefined): JsonObject {
  const names = [...declaredMembers(called?.inputs).keys()].filter((name) => declaredMembers(caller.inputs).has(name));
  return Object.fromEntries(names.map((name) => [name, `{{${printPath({ root: 'input', keys: [name] })}}}`]));
}

/** What a Sub-flow is given, as a form made from its published version's inputs, and what it gives back. */
export function FlowArguments({ step }: FormProps<'flow'>): ReactNode {
  const session = useSession();
  const { flow } = session.state;
  const { data: called } = useQuery({
    queryKey: ['called-flow', step.flow],
    queryFn: async () => (await calledFlowsOf({ ...flow, steps: [step] }, 0)).get(step.flow ?? '') ?? null,
  });
  const declared = [...declaredMembers(called?.inputs)];
  const lacking = declared.filter(([name, { required }]) => required && !declaredMembers(flow.inputs).has(name));
  const outputs = Object.keys(called?.outputs ?? {}).map((name) =>
    printPath({ root: 'stm', keys: [outputKey(step), name] }),
  );
  const choose = (way: (typeof WAYS)[number]['value']): void => {
    const earlier = recall(session, step.id, (before) => valueAt(before, ['input']));
    changeStep(session, step, ['input'], way === 'same' ? undefined : (earlier ?? handedOn(flow, called ?? undefined)));
  };
  return (
    <Section title="What it is given">
      <Segmented label="What it is given" options={WAYS} value={step.input ? 'arguments' : 'same'} onChange={choose} />
      {step.input && declared.map(([name, field]) => <Argument key={name} step={step} name={name} field={field} />)}
      {step.input && (
        <EntriesEditor step={step} place={['input']} noun="argument" except={declared.map(([name]) => name)} />
      )}
      {!step.input && lacking.length > 0 && (
        <p className="text-undecided text-xs">
          It needs {lacking.map(([name]) => name).join(', ')}, which this flow doesn’t declare. Choose Arguments to give
          it that.
        </p>
      )}
      {outputs.length > 0 && <p className="wrap-anywhere text-faint text-xs">It gives back {outputs.join(', ')}.</p>}
    </Section>
  );
}
