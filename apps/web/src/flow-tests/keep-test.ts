import { counted } from '@signalbox/conditions';
import type { FlowTest } from '@signalbox/graph';
import { useEditor } from '../editor/store.ts';
import { toast } from '../ui/toast.ts';

/** Adds tests to the open flow, as one undo step, each under a name of its own. */
export function keepTests(tests: FlowTest[]): void {
  const { flow, apply } = useEditor.getState();
  const taken = new Set(flow.tests?.map(({ name }) => name));
  const named = tests.map((test) => {
    let name = test.name;
    for (let count = 2; taken.has(name); count++) name = `${test.name} (${count})`;
    taken.add(name);
    return { ...test, name };
  });
  apply('Keep as test', [{ type: 'changeFlow', place: ['tests'], value: [...(flow.tests ?? []), ...named] }]);
  toast.success(named.length === 1 ? `Kept as the test “${named[0]?.name}”` : `Kept ${counted(named.length, 'test')}`);
}
