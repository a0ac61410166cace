import { isPolicy } from '@signalbox/graph';
import { lazy, type ReactNode } from 'react';
import { useTestRequest } from '../../flow-ui/runs/test-request.ts';
import { useEditor } from '../../session/store.ts';

const RequestPanel = lazy(async () => ({ default: (await import('./request-panel.tsx')).RequestPanel }));

export function TestRequest(): ReactNode {
  const open = useTestRequest((state) => state.open);
  const inPolicy = useEditor(({ flow }) => isPolicy(flow));
  return open && inPolicy && <RequestPanel />;
}
