import { isPolicy } from '@signalbox/graph';
import { lazy, type ReactNode } from 'react';
import { testRequestStore } from '../../flow-ui/runs/test-request.ts';
import { useSessionState, useSessionStore } from '../../session/context.ts';

const RequestPanel = lazy(async () => ({ default: (await import('./request-panel.tsx')).RequestPanel }));

export function TestRequest(): ReactNode {
  const open = useSessionStore(testRequestStore, (state) => state.open);
  const inPolicy = useSessionState(({ flow }) => isPolicy(flow));
  return open && inPolicy && <RequestPanel />;
}
