import { namesOf } from '../../flow-ui/feed/names.ts';
import { engineEventsOf, type Trace } from '../../flow-ui/runs/trace.ts';
import type { FlowSession } from '../../session/session.ts';
import { toastError } from '../../ui/toast.ts';
import { keepTests } from './keep-test.ts';

/** Keeps a run's replies as a test's script, and its path as what the test expects. */
export function keepRun(session: FlowSession, trace: Trace): void {
  const last = [...trace.executions.values()].at(-1);
  const name = last ? `Reaches ${namesOf(session.state.flow).of(last.step)}` : 'Starts';
  import('@signalbox/engine')
    .then(({ testFromRun }) => keepTests(session, [testFromRun(name, engineEventsOf(trace))]))
    .catch(toastError);
}
