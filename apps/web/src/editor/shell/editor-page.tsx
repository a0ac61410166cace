import type { ReactNode } from 'react';
import { useSessionState } from '../../session/context.ts';
import { useToolChecks } from '../../session/problems/use-tool-checks.ts';
import { PaneBoundary } from '../../ui/pane-boundary.tsx';
import { EditorCanvas } from '../canvas/editor-canvas.tsx';
import { TestRequest } from '../test-request/test-request.tsx';
import { Toolbar } from '../toolbar/toolbar.tsx';
import { Dock } from './dock.tsx';
import { usePanelsIfLoaded } from './load-panels.ts';
import { RightPanel } from './right-panel.tsx';

/** The editor of the flow that is loaded in the store. It fills its parent's height. */
export function EditorPage(): ReactNode {
  const flowId = useSessionState((state) => state.flowId);
  const readOnly = useSessionState((state) => state.readOnly);
  const { DataHost, GuaranteeCommands, Proving } = usePanelsIfLoaded() ?? {};
  useToolChecks();
  return (
    <div className="relative flex h-full min-h-0 flex-1">
      {Proving && <Proving />}
      {GuaranteeCommands && <GuaranteeCommands />}
      <PaneBoundary name="Data">{DataHost && <DataHost />}</PaneBoundary>
      <PaneBoundary name="Test request">
        <TestRequest />
      </PaneBoundary>
      <div className="@container flex min-w-0 flex-1">
        <div className="flex min-w-0 flex-1 flex-col">
          <div className="flex min-h-0 flex-1">
            {!readOnly && <Toolbar />}
            <div className="min-w-0 flex-1">
              <PaneBoundary key={flowId} name="The canvas">
                <EditorCanvas />
              </PaneBoundary>
            </div>
          </div>
          <Dock />
        </div>
        <RightPanel />
      </div>
    </div>
  );
}
