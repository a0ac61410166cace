import type { FlowTest } from '@signalbox/graph';
import { mergeTests } from '../../session/merge-flows.ts';
import type { FlowSession } from '../../session/session.ts';

/** Puts `next` in the place of one of the open flow's tests or, with no `next`, removes it. */
export function changeTest(session: FlowSession, undoName: string, test: FlowTest, next: FlowTest | undefined): void {
  session.apply(undoName, ({ tests = [] }) => {
    // Someone else may have changed it since it was shown.
    const at = tests.includes(test) ? tests.indexOf(test) : tests.findIndex(({ name }) => name === test.name);
    return at < 0 ? [] : [{ type: 'changeFlow', place: ['tests', at], value: next }];
  });
}

/**
 * Starts an edit that takes a while, and gives the way to keep it. What others do to the test meanwhile stays, even a
 * new name. If they have deleted it, it comes back.
 */
export function beginTestEdit(session: FlowSession, test: FlowTest): (next: FlowTest) => void {
  const key = session.keysIn('tests')[session.state.flow.tests?.indexOf(test) ?? -1];
  return (next) =>
    session.apply('Edit a test', ({ tests = [] }) => {
      const known = key === undefined ? -1 : session.keysIn('tests').indexOf(key);
      const at = known < 0 ? tests.findIndex(({ name }) => name === test.name) : known;
      const now = tests[at];
      if (!now) return [{ type: 'changeFlow', place: ['tests'], value: [...tests, next] }];
      return [{ type: 'changeFlow', place: ['tests', at], value: mergeTests(test, next, now) }];
    });
}
