import { Background, ReactFlow, type ReactFlowProps, useViewportStore } from '@xyflow/react';
import type { ReactNode } from 'react';
import { useTheme } from '../../ui/theme.ts';
import type { CanvasNode, WireEdge } from '../scene/use-elements.ts';
import { DistantContext } from './extras.ts';
import { FrameCard } from './frame-card.tsx';
import { NoteCard } from './note-card.tsx';
import { StepCard } from './step-card.tsx';
import { WireLine } from './wire-line.tsx';
import './canvas.css';
import './cards.css';
import './frames.css';
import './wires.css';

const NODE_TYPES = { card: StepCard, frame: FrameCard, note: NoteCard };
const EDGE_TYPES = { wire: WireLine };
const NO_LINK = { hideAttribution: true };
const SPOKEN = {
  'node.a11yDescription.default':
    'Press Enter to open it, the arrow keys to move it, C to connect it, Delete to remove it.',
  'node.a11yDescription.keyboardDisabled': 'Press Enter to select it.',
  'edge.a11yDescription.default': 'Press Enter to open this connection.',
};

/** From `far` off a card shows its name alone, in larger print, and when `distant` it loses its icon and handles too. */
export const ZOOM = { least: 0.05, distant: 0.25, farther: 0.48, far: 0.68, most: 2 };
/** Past this many steps, only those in view are drawn. */
const MANY = 150;

interface DrawingProps extends ReactFlowProps<CanvasNode, WireEdge> {
  nodes: CanvasNode[];
  /** Draws all of it in full, as a picture needs. */
  whole?: boolean;
}

/** What the editor's canvas and a read-only one share. It needs a `ReactFlowProvider` round it. */
export function Drawing({ whole, children, ...props }: DrawingProps): ReactNode {
  const distant = useViewportStore(({ transform }) => transform[2] < ZOOM.distant) && !whole;
  const far = useViewportStore(({ transform }) =>
    transform[2] < ZOOM.farther ? 'farther' : transform[2] < ZOOM.far && 'far',
  );
  return (
    <DistantContext value={distant}>
      <ReactFlow
        data-far={(!whole && far) || undefined}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        forceColorMode={useTheme()}
        minZoom={ZOOM.least}
        maxZoom={ZOOM.most}
        onlyRenderVisibleElements={props.nodes.length > MANY && !whole}
        nodesConnectable={false}
        elevateEdgesOnSelect={false}
        deleteKeyCode={null}
        zoomOnDoubleClick={false}
        panOnScroll
        proOptions={NO_LINK}
        ariaLabelConfig={SPOKEN}
        {...props}
      >
        {!distant && !whole && <Background gap={24} size={1.25} />}
        {children}
      </ReactFlow>
    </DistantContext>
  );
}
