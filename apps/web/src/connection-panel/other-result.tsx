import { connectionsOut, stepName } from '@signalbox/graph';
import type { ReactNode } from 'react';
import type { Entry } from '../toolbar/entries.ts';
import { Callout } from '../ui/callout.tsx';
import { AddWay } from './add-way.tsx';
import type { Ends } from './ends.ts';

const OTHERS = {
  success: { result: 'failure', name: 'Failure', verb: 'fails' },
  failure: { result: 'success', name: 'Success', verb: 'succeeds' },
} as const;

/** With one of Success and Failure drawn, offers the other. */
export function OtherResult({ connection: { when, from }, source }: Ends): ReactNode {
  if (!when || !('result' in when)) return null;
  const { result, name, verb } = OTHERS[when.result];
  const isCovered =
    connectionsOut(source).some((way) => !way.when || ('result' in way.when && way.when.result === result)) ||
    source.incoming.some(
      ({ connection }) =>
        connection?.back?.when && 'result' in connection.back.when && connection.back.when.result === result,
    );
  if (isCovered) return null;
  const fresh: Entry = { id: 'end', label: 'End step', name: `On ${result}`, hint: '', step: { type: 'end' } };
  return (
    <Callout
      className="text-xs"
      actions={<AddWay label={`Add the ${name} connection`} way={{ from, when: { result } }} fresh={fresh} />}
    >
      No connection says what happens when “{stepName(source.step)}” {verb}.
    </Callout>
  );
}
