import { type Connection, conditionsOf } from '@signalbox/graph';
import type { Problem } from '@signalbox/lint';
import type { ReactNode } from 'react';
import { startsWith } from '../../../flow-ui/problems/field-address.ts';
import { PinnedProblems } from '../../../flow-ui/problems/problem-list.tsx';
import { useSessionState } from '../../../session/context.ts';

/** What a condition's editor doesn't show: the rest of the connection's problems, and those that it causes at its steps. */
export function ConnectionProblems({ connection }: { connection: Connection }): ReactNode {
  const { id, from, to, when } = connection;
  const edited = conditionsOf(connection).map(({ place }) => place);
  const concerns = ({ rule, at, place = [] }: Problem): boolean => {
    if (at === id) return !edited.some((prefix) => startsWith(place, prefix));
    if (rule === 'mixed-conditions') return at === to && when !== undefined;
    return at === from && (rule === 'always-wins' || rule === 'gap');
  };
  return <PinnedProblems problems={useSessionState((state) => state.problems).filter(concerns)} />;
}
