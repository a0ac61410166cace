import { counted, type Json, sameContent } from '@signalbox/conditions';
import type { FlowTest } from '@signalbox/graph';
import type { FlowSession } from '../../session/session.ts';
import { toast } from '../../ui/toast.ts';

/** Adds tests to the open flow, as one undo step, each under a name of its own. One that it has already is left out. */
export function keepTests(session: FlowSession, tests: FlowTest[]): void {
  const { flow } = session.state;
  const twinOf = (test: FlowTest): FlowTest | undefined => flow.tests?.find((kept) => areAlike(kept, test));
  const fresh = tests.filter((test) => !twinOf(test));
  if (tests[0] && fresh.length === 0) {
    toast.info(`Already kept as the test “${twinOf(tests[0])?.name}”`);
    return;
  }
  const taken = new Set(flow.tests?.map(({ name }) => name));
  const named = fresh.map((test) => {
    let name = test.name;
    for (let count = 2; taken.has(name); count++) name = `${test.name} (${count})`;
    taken.add(name);
    return { ...test, name };
  });
  session.apply('Keep as test', ({ tests = [] }) => [
    { type: 'changeFlow', place: ['tests'], value: [...tests, ...named] },
  ]);
  toast.success(named.length === 1 ? `Kept as the test “${named[0]?.name}”` : `Kept ${counted(named.length, 'test')}`);
}

/** As they are stored, and but for their names and times: a test request runs again, later, whenever the flow changes. */
function areAlike(a: FlowTest, b: FlowTest): boolean {
  const stored = (test: FlowTest): Json => JSON.parse(JSON.stringify({ ...test, name: undefined, now: undefined }));
  return sameContent(stored(a), stored(b));
}
