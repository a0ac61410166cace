import { connectionsOut, converses, type Flow, type Link, type StepNode, stepName } from '@signalbox/graph';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { change } from '../../../flow-ui/problems/field-address.ts';
import type { Entry } from '../../../flow-ui/steps/toolbar-entries.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import type { FlowSession } from '../../../session/session.ts';
import { Button } from '../../../ui/button.tsx';
import { Callout } from '../../../ui/callout.tsx';
import { AddConnection } from './add-connection.tsx';
import type { Ends } from './ends.ts';

const OTHERS = {
  success: { result: 'failure', name: 'Failure', verb: 'fails' },
  failure: { result: 'success', name: 'Success', verb: 'succeeds' },
} as const;

const LAST_WORDS = { success: 'That is done. Goodbye!', failure: 'Sorry, that did not work. Please try again later.' };

/** With one of Success and Failure drawn, offers the other. */
export function OtherResult({ connection: { when, from }, source }: Ends): ReactNode {
  const session = useSession();
  const { flow, readOnly } = useSessionState((state) => state);
  if (!when || !('result' in when)) return null;
  const { result, name, verb } = OTHERS[when.result];
  const isCovered =
    connectionsOut(source).some((way) => !way.when || ('result' in way.when && way.when.result === result)) ||
    source.incoming.some(
      ({ connection }) =>
        connection?.back?.when &&
        !connection.back.never &&
        'result' in connection.back.when &&
        connection.back.when.result === result,
    );
  if (isCovered) return null;
  const question = result === 'failure' ? questionBefore(source) : undefined;
  const actions = (
    <>
      <AddConnection
        label={`Add the ${name} connection`}
        connection={{ from, when: { result } }}
        fresh={endOn(result, flow)}
      />
      {question && !readOnly && (
        <Button size="sm" icon={Undo2} className="max-w-full" onClick={() => askAgain(session, question)}>
          <span className="truncate">Ask again at “{stepName(question.from.step)}”</span>
        </Button>
      )}
    </>
  );
  return (
    <Callout className="text-xs" actions={actions}>
      No connection says what happens when “{stepName(source.step)}” {verb}.
    </Callout>
  );
}

/** In a conversation an end with no message would leave the user with silence. */
function endOn(result: keyof typeof OTHERS, flow: Flow): Entry {
  const end = { id: 'end', name: `On ${result}`, hint: '' };
  return flow.steps.some(converses)
    ? { ...end, label: 'End Call', step: { type: 'end', message: LAST_WORDS[result] } }
    : { ...end, label: 'End step', step: { type: 'end' } };
}

/** The way here from a Prompt, if its backward path is still free for a retry. */
function questionBefore({ incoming }: StepNode): Link | undefined {
  return incoming.find(
    ({ kind, from, connection }) => kind === 'connection' && converses(from.step) && !connection?.back,
  );
}

function askAgain(session: FlowSession, { connection }: Link): void {
  const back = { label: 'Try again', when: { result: 'failure' } };
  if (connection) change(session, 'Add a backward path', { id: connection.id, place: ['back'] }, back);
}
