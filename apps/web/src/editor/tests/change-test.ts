import type { FlowTest } from '@signalbox/graph';
import type { FlowSession } from '../../session/session.ts';

/** Puts `next` in the place of one of the open flow's tests or, with no `next`, removes it. */
export function changeTest(session: FlowSession, undoName: string, test: FlowTest, next: FlowTest | undefined): void {
  session.apply(undoName, ({ tests = [] }) => {
    // Someone else may have changed it since it was shown.
    const at = tests.includes(test) ? tests.indexOf(test) : tests.findIndex(({ name }) => name === test.name);
    return at < 0 ? [] : [{ type: 'changeFlow', place: ['tests', at], value: next }];
  });
}
