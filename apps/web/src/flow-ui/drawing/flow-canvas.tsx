import { type Flow, FlowShape } from '@signalbox/graph';
import { ReactFlowProvider } from '@xyflow/react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { unfolded } from '../placement/folding.ts';
import type { Lighting } from '../scene/lighting.ts';
import { useElements } from '../scene/use-elements.ts';
import { useScene } from '../scene/use-scene.ts';
import { Drawing } from './drawing.tsx';
import { type Margins, useCamera } from './use-camera.ts';
import { FLOATING_BAR, ViewControls } from './view-controls.tsx';

interface FlowCanvasProps {
  flow: Flow;
  lighting?: Lighting;
  selected?: string;
  onSelect?(id: string | undefined): void;
}

const MARGINS: Margins = { top: 36, right: 16, bottom: 12, left: 16 };

/** A flow to look at, for runs, versions and comparisons. It fills its parent, which needs a height. */
export function FlowCanvas(props: FlowCanvasProps): ReactNode {
  return (
    <ReactFlowProvider>
      <ShownFlow {...props} />
    </ReactFlowProvider>
  );
}

function ShownFlow({ flow: given, lighting, selected, onSelect }: FlowCanvasProps): ReactNode {
  const flow = useMemo(() => unfolded(given), [given]);
  const scene = useScene(
    flow,
    useMemo(() => new FlowShape(flow), [flow]),
  );
  const selection = useMemo(() => (selected === undefined ? [] : [selected]), [selected]);
  const camera = useCamera(scene, MARGINS);
  useEffect(() => {
    if (selected !== undefined) camera.reveal(selected);
  }, [selected, camera]);
  const choose = (changes: Iterable<{ type: string; id: string; selected?: boolean }>): void => {
    for (const change of changes) if (change.selected) onSelect?.(change.id);
  };
  return (
    <div className="relative size-full">
      <Drawing
        {...useElements(scene, { selection, lighting })}
        aria-label={`Canvas of ${flow.name}`}
        nodesDraggable={false}
        selectionKeyCode={null}
        multiSelectionKeyCode={null}
        onNodesChange={choose}
        onEdgesChange={choose}
        onPaneClick={() => onSelect?.(undefined)}
      />
      <div className={`${FLOATING_BAR} absolute top-2 right-2`}>
        <ViewControls camera={camera} />
      </div>
    </div>
  );
}
