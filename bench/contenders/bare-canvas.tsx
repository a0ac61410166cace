import { ReactFlow } from '@xyflow/react';
import { createRoot } from 'react-dom/client';
import { keysOf, positionOf } from '../grid.ts';

const keys = keysOf(1000);
const nodes = keys.map((id, place) => ({ id, position: positionOf(place), data: { label: id } }));
const edges = keys.slice(1).map((target, place) => ({ id: `to_${target}`, source: `k${place}`, target }));

document.querySelector('button')?.addEventListener('click', () => {
  createRoot(document.querySelector('main') as HTMLElement).render(
    <ReactFlow defaultNodes={nodes} defaultEdges={edges} minZoom={0.01} fitView />,
  );
});
