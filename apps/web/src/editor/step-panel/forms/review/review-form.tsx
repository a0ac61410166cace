import type { ReactNode } from 'react';
import { Section } from '../../../../ui/section.tsx';
import type { FormProps } from '../../../fields/step-edits.ts';
import { EscalationPath } from './escalation-path.tsx';

export function ReviewForm({ step }: FormProps<'review'>): ReactNode {
  return (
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
  );
}
