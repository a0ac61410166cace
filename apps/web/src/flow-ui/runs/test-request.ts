import type { FlowSession } from '../../session/session.ts';
import { sessionStore } from '../../session/session-store.ts';
import type { Sample } from './sample.ts';
import type { Trace } from './trace.ts';

interface TestRequestState {
  open: boolean;
  /** It outlasts the panel, so that closing that to make room loses nothing. */
  sample?: Sample;
  /** The sample's run on the flow as it is now. Conditions that are being edited show their verdicts on it. */
  trace?: Trace;
}

export const testRequestStore = sessionStore<TestRequestState>(() => ({ open: false }));

export function openTestRequest(session: FlowSession): void {
  testRequestStore(session).setState({ open: true });
}

export function closeTestRequest(session: FlowSession): void {
  testRequestStore(session).setState({ open: false });
}
