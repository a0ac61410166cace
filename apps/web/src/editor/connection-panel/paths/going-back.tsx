import { actionsRepeatedBy, type Connection, type StepNode, stepName } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { TemplateField } from '../../../flow-ui/conditions/template-field.tsx';
import { Editable } from '../../../flow-ui/flows/editable.tsx';
import { typeInto, useProblemsAt } from '../../../flow-ui/problems/field-address.ts';
import { ProblemList } from '../../../flow-ui/problems/problem-list.tsx';
import { useSession, useSessionState } from '../../../session/context.ts';
import { Callout } from '../../../ui/callout.tsx';
import { Field } from '../../../ui/field.tsx';
import { LimitField } from '../parts/repeat-limit.tsx';

export function namesOfSteps(nodes: StepNode[], type: 'conjunction' | 'disjunction'): string {
  return new Intl.ListFormat('en-GB', { type }).format(nodes.map(({ step }) => `“${stepName(step)}”`));
}

/** What happens as a backward path is taken: what runs again, what the user is told, and how often. */
export function GoingBack({ connection }: { connection: Connection }): ReactNode {
  const session = useSession();
  const { id, back = {} } = connection;
  const shape = useSessionState((state) => state.shape);
  const repeated = actionsRepeatedBy(shape, connection);
  const address = { id, place: ['back', 'message'] };
  const problems = useProblemsAt(address);
  return (
    <>
      {repeated.length > 0 && (
        <Callout className="text-xs">
          After a correction {namesOfSteps(repeated, 'conjunction')} will run again. Nothing that was done is undone.
        </Callout>
      )}
      <Editable className="gap-1.5">
        <Field label="Message" hint="Said to the user on the way back.">
          <TemplateField
            stepId={id}
            place={address.place}
            placeholder="I can’t find that order."
            value={back.message ?? ''}
            onChange={(text) => typeInto(session, 'Edit a message', address, text || undefined)}
          />
        </Field>
      </Editable>
      <ProblemList problems={problems} quiet />
      <LimitField
        hint="It is taken at most this many times. After that, a chat with no other way on ends with a failure line."
        value={back.maxRepeats}
        onChange={(limit) => typeInto(session, 'Edit a repeat limit', { id, place: ['back', 'maxRepeats'] }, limit)}
      />
    </>
  );
}
