import { useReactFlow, useViewportStore } from '@xyflow/react';
import { type PointerEvent, type ReactNode, useMemo } from 'react';
import { boundsOf, grown } from '../layout/box.ts';
import type { Scene } from '../scene/use-scene.ts';

/** React Flow's own minimap is a component for each step, all asked again at each frame of a drag. This is one path. */
export function Minimap({ scene: { boxes, frames }, className }: { scene: Scene; className: string }): ReactNode {
  const { setCenter } = useReactFlow();
  const {
    width,
    height,
    transform: [x, y, zoom],
  } = useViewportStore((viewport) => viewport);
  const { viewBox, cards, outlines } = useMemo(() => {
    const bounds = grown(boundsOf([...boxes.values()]), 240);
    const framed = new Set([...boxes.keys()].map((id) => frames.get(id)));
    const pathOf = (isFrame: boolean): string =>
      [...boxes]
        .map(([id, box]) =>
          framed.has(id) === isFrame ? `M${box.x},${box.y}h${box.width}v${box.height}h${-box.width}z` : '',
        )
        .join('');
    return {
      viewBox: [bounds.x, bounds.y, bounds.width, bounds.height].join(' '),
      cards: pathOf(false),
      outlines: pathOf(true),
    };
  }, [boxes, frames]);
  const look = ({ buttons, clientX, clientY, currentTarget, pointerId }: PointerEvent<SVGSVGElement>): void => {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    // A drag that goes past the steps stops at their edge, so the flow is never lost from view.
    const { left, right, top, bottom } = (currentTarget.children[1] ?? currentTarget).getBoundingClientRect();
    const within = new DOMPoint(Math.min(Math.max(clientX, left), right), Math.min(Math.max(clientY, top), bottom));
    const point = within.matrixTransform(currentTarget.getScreenCTM()?.inverse());
    void setCenter(point.x, point.y, { zoom });
  };
  return (
    <svg
      role="img"
      aria-label="Minimap"
      viewBox={viewBox}
      className={`h-20 w-28 cursor-pointer touch-none rounded-lg border bg-surface shadow-card ${className}`}
      onPointerDown={look}
      onPointerMove={look}
    >
      <path d={outlines} vectorEffect="non-scaling-stroke" className="fill-none stroke-line-strong" />
      <path d={cards} vectorEffect="non-scaling-stroke" className="fill-line-strong stroke-line-strong" />
      <rect
        x={-x / zoom}
        y={-y / zoom}
        width={width / zoom}
        height={height / zoom}
        vectorEffect="non-scaling-stroke"
        className="fill-accent/5 stroke-accent/50"
      />
    </svg>
  );
}
