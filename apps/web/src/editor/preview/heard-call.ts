import type { HeardCall } from '@signalbox/contracts/triggers';
import type { FlowSession } from '../../session/session.ts';
import { sessionStore } from '../../session/session-store.ts';
import type { RunStart } from './run-input.tsx';

/** The test call that the preview's form takes over, each time that it changes. */
export const heardStore = sessionStore<{ start?: RunStart }>(() => ({}));

export function fillPreview(session: FlowSession, trigger: string, { input, request }: HeardCall): void {
  heardStore(session).setState({ start: { trigger, input, request } });
}
