import { useReactFlow, useViewportStore } from '@xyflow/react';
import { Maximize, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import type { Camera } from './use-camera.ts';

export function ViewControls({ camera }: { camera: Camera }): ReactNode {
  const { zoomIn, zoomOut, zoomTo } = useReactFlow();
  const percent = useViewportStore(({ transform }) => Math.round(transform[2] * 100));
  return (
    <>
      <IconButton icon={Minus} label="Zoom out" data-repeats onClick={() => zoomOut()} />
      <Button
        variant="ghost"
        size="sm"
        className="w-11 px-0 tabular-nums"
        aria-label={`${percent}%, reset zoom`}
        onClick={() => zoomTo(1)}
      >
        {percent}%
      </Button>
      <IconButton icon={Plus} label="Zoom in" data-repeats onClick={() => zoomIn()} />
      <IconButton icon={Maximize} label="Fit to view" onClick={camera.fit} />
    </>
  );
}

/** A bar of controls that floats over the canvas. */
export const FLOATING_BAR = 'flex items-center gap-0.5 rounded-lg border bg-surface p-0.5 shadow-card';
