import type { FlowTest } from '@signalbox/graph';
import { useEditor } from '../../session/store.ts';

/** Puts `next` in the place of one of the open flow's tests or, with no `next`, removes it. */
export function changeTest(undoName: string, test: FlowTest, next: FlowTest | undefined): void {
  useEditor
    .getState()
    .apply(undoName, ({ tests = [] }) =>
      tests.includes(test) ? [{ type: 'changeFlow', place: ['tests', tests.indexOf(test)], value: next }] : [],
    );
}
