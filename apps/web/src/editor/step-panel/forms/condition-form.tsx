import { isPolicy } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { ConditionEditor } from '../../../flow-ui/conditions/condition-editor.tsx';
import { blankCondition } from '../../../flow-ui/conditions/kinds.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import { Section } from '../../../ui/section.tsx';
import type { FormProps } from '../../fields/step-edits.ts';

export function ConditionForm({ step }: FormProps<'condition'>): ReactNode {
  const session = useSession();
  const inPolicy = useSessionState(({ flow }) => isPolicy(flow));
  const description = inPolicy
    ? 'Yes when this passes, and No when it doesn’t. If it is undecided, the request goes to a person.'
    : 'Yes when this passes. No when it doesn’t, or is undecided.';
  return (
    <Section title="When" description={description}>
      <ConditionEditor
        address={{ id: step.id, place: ['when'] }}
        condition={step.when ?? blankCondition(session, 'value')}
        simple={!inPolicy}
      />
    </Section>
  );
}
