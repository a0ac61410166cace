import { inputsAt } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { flowsQuery } from '../../../api/flows.ts';
import { useWhyUnusable } from '../../../api/folders.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import { Field } from '../../../ui/field.tsx';
import { Section } from '../../../ui/section.tsx';
import { Select } from '../../../ui/select.tsx';
import { changeStep, type FormProps } from '../../fields/step-edits.ts';

/** No slug has a space. */
const THIS_FLOW = 'this flow';

export function FailureFields({ step }: FormProps<'trigger'>): ReactNode {
  const session = useSession();
  const flowId = useSessionState((state) => state.flowId);
  const inputs = useSessionState(({ flow }) => inputsAt(flow, step));
  const { data: flows, error } = useQuery(flowsQuery);
  const whyUnusable = useWhyUnusable(flowId);
  const watched = flows?.find(({ slug }) => slug === step.flow);
  const others = (flows ?? []).filter((it) => it === watched || (it.id !== flowId && !whyUnusable(it)));
  const options = [
    { value: THIS_FLOW, label: 'This flow' },
    ...others.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ slug, name }) => ({ value: slug, label: name })),
  ];
  const isGone = flows && step.flow && !watched;
  return (
    <>
      <Field
        label="Flow to watch"
        hint="Its real runs count, and not its previews. A run that a failure started sets off no other."
        error={
          error?.message ??
          whyUnusable(watched) ??
          (isGone && `There is no flow “${step.flow}” here, so this trigger never fires.`)
        }
      >
        <Select
          value={step.flow || THIS_FLOW}
          options={options}
          onChange={(slug) => changeStep(session, step, ['flow'], slug === THIS_FLOW ? undefined : slug)}
        />
      </Field>
      <Section title="Input">
        <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-xs">
          {Object.entries(inputs ?? {}).map(([name, { description }]) => (
            <div key={name} className="contents">
              <dt className="font-mono text-accent">input.{name}</dt>
              <dd className="text-muted">{description}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </>
  );
}
