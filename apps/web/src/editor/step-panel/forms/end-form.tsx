import { type Edit, isPolicy, namePool, stepName } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useSession, useSessionState } from '../../../session/context.ts';
import type { FlowSession } from '../../../session/session.ts';
import { Field } from '../../../ui/field.tsx';
import { Select } from '../../../ui/select.tsx';
import { type FormProps, naming } from '../../fields/step-edits.ts';
import { StepText } from '../../fields/step-text.tsx';

const OUTCOMES = [
  { value: '', label: 'None' },
  { value: 'approve', label: 'Approve' },
  { value: 'deny', label: 'Deny' },
  { value: 'review', label: 'Review: ask an admin' },
];

const NAMES: Record<string, string> = { approve: 'Approve', deny: 'Deny', review: 'Ask an admin' };

/** Feeds and tests speak of a step by its name, so one that was never given a name is called after its outcome. */
function chooseOutcome(session: FlowSession, step: FormProps<'end'>['step'], outcome: string): void {
  const { flow } = session.state;
  const isUnnamed = ['Outcome', NAMES[step.outcome ?? '']].includes(stepName(step).replace(/ \d+$/, ''));
  const name = isUnnamed && NAMES[outcome] && namePool(flow.steps.map(stepName), ' ')(NAMES[outcome]);
  const { edits, select } = name ? naming(session, flow, step, name) : { edits: [] };
  const choice: Edit = { type: 'change', id: step.id, place: ['outcome'], value: outcome || undefined };
  session.apply(`Edit ${stepName(step)}`, () => [choice, ...edits], { select });
}

export function EndForm({ step }: FormProps<'end'>): ReactNode {
  const session = useSession();
  const inPolicy = useSessionState(({ flow }) => isPolicy(flow));
  const hint = inPolicy
    ? 'Where branches disagree, deny beats review, and review beats approve.'
    : 'For a policy, or a flow that a policy calls.';
  const outcome = (
    <Field label="Outcome" hint={hint}>
      <Select
        options={OUTCOMES}
        value={step.outcome ?? ''}
        onChange={(chosen) => chooseOutcome(session, step, chosen)}
      />
    </Field>
  );
  return (
    <>
      {inPolicy && outcome}
      <StepText
        step={step}
        name="message"
        label="Message"
        hint={inPolicy ? 'The agent that made the call is told this.' : 'In a chat, the last thing that is said.'}
      />
      {!inPolicy && outcome}
    </>
  );
}
