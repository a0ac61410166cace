import { lazy, type ReactNode } from 'react';
import { Dock } from './dock.tsx';
import { PaneBoundary } from './pane-boundary.tsx';
import { RightPanel } from './right-panel.tsx';

const TestRequest = lazy(async () => ({ default: (await import('../test-request/test-request.tsx')).TestRequest }));

/** The editor of the flow that is loaded in the store. It fills its parent's height. */
export function EditorPage(): ReactNode {
  return (
    <div className="flex h-full min-h-0 flex-1 flex-col">
      <div className="flex min-h-0 flex-1">
        <PaneBoundary name="Test request">
          <TestRequest />
        </PaneBoundary>
        <div className="flex min-w-0 flex-1 flex-col">
          <div className="relative min-h-0 flex-1" />
          <Dock />
        </div>
        <RightPanel />
      </div>
    </div>
  );
}
