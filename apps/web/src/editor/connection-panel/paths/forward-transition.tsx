import type { Condition } from '@signalbox/conditions';
import { agentIdOf, connectionsOut, converses, type Step, stepName } from '@signalbox/graph';
import { FALLBACK_CONNECTION, fallbackStep } from '@signalbox/lint';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Editable } from '../../../flow-ui/flows/editable.tsx';
import { change } from '../../../flow-ui/problems/field-address.ts';
import { useSession } from '../../../session/context.ts';
import type { FlowSession } from '../../../session/session.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/toggles.tsx';
import { addConnection } from '../parts/add-connection.tsx';
import { ConnectionOrder } from '../parts/connection-order.tsx';
import type { Ends } from '../parts/ends.ts';
import { OtherResult } from '../parts/other-result.tsx';
import { RepeatLimit } from '../parts/repeat-limit.tsx';
import { Transition } from './transition.tsx';

export function ForwardTransition(ends: Ends): ReactNode {
  const session = useSession();
  const { connection, source, target } = ends;
  const { id, when, label } = connection;
  const [from, to] = [stepName(source.step), stepName(target)];
  const atPrompt = converses(source.step);
  const setWhen = (next: Condition | undefined): void =>
    session.apply('Change a transition type', () => [
      { type: 'change', id, place: ['when'], value: next },
      { type: 'change', id, place: ['fallback'] },
    ]);
  const always = (
    <p className="wrap-anywhere text-muted text-xs">
      {atPrompt
        ? `The conversation moves on to “${to}” as soon as the agent has done what “${from}” asks.`
        : `“${to}” runs whenever “${from}” has finished.`}
    </p>
  );
  return (
    <>
      <Transition path={{ id, place: [] }} when={when} label={label} onChange={setWhen} always={always} />
      <OtherResult {...ends} />
      {atPrompt && when && 'question' in when && <Fallback {...ends} />}
      <RepeatLimit connection={connection} />
      <ConnectionOrder source={source} current={id} />
    </>
  );
}

function Fallback({ connection: { id, fallback }, source }: Ends): ReactNode {
  const session = useSession();
  const [wasFallback] = useState(fallback);
  if (fallback || wasFallback) {
    return (
      <Editable>
        <Checkbox
          checked={fallback === true}
          label="Fallback"
          hint="Judged with the other questions in view, for a message that fits none of them."
          onChange={(on) => change(session, 'Edit a connection', { id, place: ['fallback'] }, on || undefined)}
        />
      </Editable>
    );
  }
  if (connectionsOut(source).some((way) => way.fallback)) return null;
  return (
    <Editable>
      <Button size="sm" icon={Plus} className="self-start" onClick={() => addFallback(session, source.step)}>
        Add a fallback for “none of these”
      </Button>
    </Editable>
  );
}

function addFallback(session: FlowSession, prompt: Step): void {
  const { name, ...step } = fallbackStep(agentIdOf(prompt));
  addConnection(
    session,
    'Add a fallback',
    { from: prompt.id, ...FALLBACK_CONNECTION },
    { id: 'fallback', label: name, hint: '', step },
  );
}
