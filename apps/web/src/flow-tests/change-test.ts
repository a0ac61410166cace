import type { FlowTest } from '@signalbox/graph';
import { useEditor } from '../editor/store.ts';

/** Puts `next` in the place of one of the open flow's tests or, with no `next`, removes it. */
export function changeTest(undoName: string, test: FlowTest, next: FlowTest | undefined): void {
  const { flow, apply } = useEditor.getState();
  const value = flow.tests?.flatMap((it) => (it === test ? (next ?? []) : it));
  apply(undoName, [{ type: 'changeFlow', place: ['tests'], value }]);
}
