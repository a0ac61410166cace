import { agentIdOf, type Connection, connectionsOut, type Edit, stepName } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { type KindOption, KindPicker } from '../../../flow-ui/conditions/kind-picker.tsx';
import { blankCondition, isBlank } from '../../../flow-ui/conditions/kinds.ts';
import { JudgeNote } from '../../../flow-ui/conditions/question-editor.tsx';
import { LatestDecision } from '../../../flow-ui/conditions/verdict/latest-decision.tsx';
import { commit } from '../../../flow-ui/placement/placed-flow.ts';
import type { Entry } from '../../../flow-ui/steps/toolbar-entries.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import { goTo } from '../../../session/focus.ts';
import type { FlowSession } from '../../../session/session.ts';
import { Field } from '../../../ui/field.tsx';
import { Select } from '../../../ui/select.tsx';
import { AddConnection, targetsOf } from '../../connection-panel/parts/add-connection.tsx';
import { ConnectionOrder } from '../../connection-panel/parts/connection-order.tsx';
import { connect } from '../../editing/connect.ts';
import type { FormProps } from '../../fields/step-edits.ts';

const WAYS: KindOption<'conditions' | 'model'>[] = [
  { value: 'conditions', label: 'By conditions, in order', cost: 'Free, unless one asks an LLM' },
  { value: 'model', label: 'By a model', cost: 'One small model call', usesModel: true },
];

const SPECIALIST: Entry = { id: 'specialist', label: 'Specialist', hint: '', newAgent: true, step: { type: 'task' } };

export function RouteForm({ step }: FormProps<'route'>): ReactNode {
  const session = useSession();
  const node = useSessionState(({ shape }) => shape.node(step.id));
  if (!node) return null;
  const { id, by = 'conditions' } = step;
  const cases = connectionsOut(node).filter(({ exit }) => exit !== 'otherwise');
  const setOtherwise = (to: string): void =>
    commit(session, (placed) => {
      const change = connect(placed, { from: id, exit: 'otherwise' }, to);
      return change && { ...change, select: [id] };
    });
  return (
    <>
      <KindPicker
        label="How it chooses"
        value={by}
        options={WAYS}
        onChange={(next) => chooseBy(session, id, next, cases)}
      />
      {cases.length === 0 && (
        <p className="text-muted">No routes yet. Add one for each specialist, or drag from this step to one.</p>
      )}
      {by === 'model' ? <Specialists id={id} cases={cases} /> : <ConnectionOrder source={node} />}
      <AddConnection
        label="Add a route"
        connection={by === 'model' ? { from: id } : { from: id, when: blankCondition(session, 'value') }}
        fresh={SPECIALIST}
      />
      <Field label="Otherwise" hint="Gets the work that fits no route.">
        <Select
          value={connectionsOut(node).find(({ exit }) => exit === 'otherwise')?.to}
          options={targetsOf(session, id).map((target) => ({ value: target.id, label: stepName(target) }))}
          onChange={setOtherwise}
        />
      </Field>
    </>
  );
}

/** Conditions that were written are kept for a change of mind. Blank ones come and go, as they are errors. */
function chooseBy(session: FlowSession, id: string, by: string, cases: Connection[]): void {
  const blanks = cases.filter(({ when }) => !when || isBlank(when));
  const value = by === 'model' ? undefined : blankCondition(session, 'value');
  session.apply('Change how a route chooses', () => [
    { type: 'change', id, place: ['by'], value: by },
    ...blanks.map((way): Edit => ({ type: 'change', id: way.id, place: ['when'], value })),
  ]);
}

function Specialists({ id, cases }: { id: string; cases: Connection[] }): ReactNode {
  const session = useSession();
  const { flow, shape } = useSessionState((state) => state);
  const rows = cases.map(({ id: key, to }) => {
    const step = shape.node(to)?.step;
    const agent = step && flow.agents?.find((it) => it.id === agentIdOf(step));
    const about = [agent?.role, agent?.goal].filter(Boolean).join('. ');
    return (
      <li key={key}>
        <button
          type="button"
          className="w-full rounded-lg border px-2.5 py-1.5 text-left text-xs hover:bg-hover"
          onClick={() => goTo(session, { at: to })}
        >
          <span className="block truncate font-medium">{step && stepName(step)}</span>{' '}
          <span className={about ? 'line-clamp-2 text-muted' : 'text-undecided'}>
            {about || 'No role or goal, so the model has only this name to go by.'}
          </span>
        </button>
      </li>
    );
  });
  return (
    <div className="flex flex-col gap-2">
      <ul aria-label="Specialists" className="flex flex-col gap-1 empty:hidden">
        {rows}
      </ul>
      <p className="text-faint text-xs">
        <JudgeNote evidence="the work and these roles" />
      </p>
      <LatestDecision address={{ id, place: [] }} />
    </div>
  );
}
