import type { FlowTest } from '@signalbox/graph';
import type { FlowSession } from '../../session/session.ts';

/** Puts `next` in the place of one of the open flow's tests or, with no `next`, removes it. */
export function changeTest(session: FlowSession, undoName: string, test: FlowTest, next: FlowTest | undefined): void {
  session.apply(undoName, ({ tests = [] }) =>
    tests.includes(test) ? [{ type: 'changeFlow', place: ['tests', tests.indexOf(test)], value: next }] : [],
  );
}
