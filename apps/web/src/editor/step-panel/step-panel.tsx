import { conditionsOf, flowKindOf, type Step, stepName } from '@signalbox/graph';
import { Trash2 } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { Editable } from '../../flow-ui/flows/editable.tsx';
import { PinnedProblems } from '../../flow-ui/problems/problem-list.tsx';
import { KindIcon, kindOf } from '../../flow-ui/steps/step-look.tsx';
import { useSession, useSessionState } from '../../session/context.ts';
import { closePanel } from '../../session/panes.ts';
import type { FlowSession } from '../../session/session.ts';
import { IconButton } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Input } from '../../ui/input.tsx';
import { Panel } from '../../ui/panel.tsx';
import { requestDelete } from '../editing/deleting.tsx';
import { naming } from '../fields/step-edits.ts';
import { FailureOptions } from './failure-options.tsx';
import { STEP_FORMS } from './step-forms.ts';

/** A condition's editor shows its own. */
function StepProblems({ step }: { step: Step }): ReactNode {
  const conditionFields = conditionsOf(step).map(({ place }) => place[0]);
  const problems = useSessionState((state) => state.problems).filter(
    ({ at, place }) => at === step.id && !conditionFields.includes(place?.[0]),
  );
  return <PinnedProblems problems={problems} />;
}

function rename(session: FlowSession, step: Step, name: string): void {
  const { flow } = session.state;
  const { edits, select } = naming(session, flow, step, name || undefined);
  session.apply(`Rename ${stepName(step)}`, () => edits, { coalesce: 'step name', select });
}

export function StepPanel({ id }: { id: string }): ReactNode {
  const session = useSession();
  const step = useSessionState(({ shape }) => shape.node(id)?.step);
  const flowKind = useSessionState(({ flow }) => flowKindOf(flow));
  const readOnly = useSessionState((state) => state.readOnly);
  if (!step) return null;
  const kind = kindOf(step, flowKind, session.state.shape.node(id));
  const Form = STEP_FORMS[step.type] as ComponentType<{ step: Step }>;
  const title = (
    <>
      <KindIcon kind={kind} />
      <span className="truncate">{stepName(step)}</span>
      {stepName(step) !== kind.label && <span className="font-normal text-faint">{kind.label}</span>}
    </>
  );
  const remove = !readOnly && (
    <IconButton icon={Trash2} label="Delete step" onClick={() => requestDelete(session, [id])} />
  );
  return (
    <Panel label="Step" title={title} actions={remove} onClose={() => closePanel(session)}>
      <Editable>
        <Field label="Name">
          <Input
            value={step.name ?? ''}
            placeholder={id}
            onChange={({ target }) => rename(session, step, target.value)}
          />
        </Field>
        <Form step={step} />
        <FailureOptions step={step} />
      </Editable>
      <StepProblems step={step} />
    </Panel>
  );
}
