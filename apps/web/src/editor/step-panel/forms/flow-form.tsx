import type { FlowSummary } from '@signalbox/contracts/flows';
import { isPolicy } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { flowsQuery } from '../../../api/flows.ts';
import { useWhyUnusable } from '../../../api/folders.ts';
import { OptionalCondition } from '../../../flow-ui/conditions/optional-condition.tsx';
import { useSession, useSessionState } from '../../../session/context.ts';
import { Field } from '../../../ui/field.tsx';
import { Section } from '../../../ui/section.tsx';
import { Select } from '../../../ui/select.tsx';
import { OutputField } from '../../fields/output-field.tsx';
import { changeStep, type FormProps } from '../../fields/step-edits.ts';
import { FlowArguments } from './flow-arguments.tsx';

const MEANING = {
  always: 'It is called whenever this step is reached.',
  when: 'When the condition is false, nothing is called and the run goes on.',
};

export function FlowForm({ step }: FormProps<'flow'>): ReactNode {
  const session = useSession();
  const inPolicy = useSessionState(({ flow }) => isPolicy(flow));
  const flowId = useSessionState((state) => state.flowId);
  const { data: flows, error } = useQuery(flowsQuery);
  const whyUnusable = useWhyUnusable(flowId);
  const called = flows?.find(({ slug }) => slug === step.flow);
  const options = (flows ?? [])
    .filter((it) => it === called || (it.id !== flowId && !whyUnusable(it) && (inPolicy || !it.isPolicy)))
    .sort((a, b) => Number(b.isPolicy) - Number(a.isPolicy) || a.name.localeCompare(b.name))
    .map(({ slug, name, publishedVersion }) => ({
      value: slug,
      label: publishedVersion ? name : `${name} (not published)`,
    }));
  const open = called && (
    <Link to="/flows/$flowId" params={{ flowId: called.id }} className="link">
      Open it
    </Link>
  );
  return (
    <>
      <Field
        label={inPolicy ? 'Policy to hand to' : 'Flow to call'}
        aside={open}
        hint="Its published version runs. If it reaches an outcome, this branch stops with that."
        error={error?.message ?? whyUnusable(called) ?? (flows && faultOf(step.flow, called))}
      >
        <Select
          value={step.flow}
          options={options}
          placeholder={flows && options.length === 0 ? 'There is no other flow yet' : undefined}
          onChange={(slug) => changeStep(session, step, ['flow'], slug)}
        />
      </Field>
      {step.flow && <FlowArguments step={step} />}
      <Section title="When">
        <OptionalCondition address={{ id: step.id, place: ['when'] }} condition={step.when} meaning={MEANING} />
      </Section>
      <OutputField step={step} />
    </>
  );
}

function faultOf(slug: string | undefined, called: FlowSummary | undefined): string | undefined {
  if (!slug) return 'Choose one, or this step will fail.';
  if (!called) return `There is no flow “${slug}” here, so this step would fail.`;
  if (called.publishedVersion) return undefined;
  const how = called.isPolicy ? ' Open it, press Activate and choose Delegate.' : '';
  return `“${called.name}” is not published, so this step would fail.${how}`;
}
