import type { Position } from '@signalbox/graph';
import { type ReactFlowInstance, useReactFlow, useReactFlowStoreApi } from '@xyflow/react';
import { createContext, use, useEffect, useMemo, useRef } from 'react';
import type { Camera } from '../../flow-ui/drawing/use-camera.ts';
import { centreOf, overlaps, spanning } from '../../flow-ui/layout/box.ts';
import type { Scene } from '../../flow-ui/scene/use-scene.ts';

/** What gestures and commands need of the editor's canvas. It keeps its identity while the flow changes. */
export interface CanvasHandle
  extends Pick<
    ReactFlowInstance,
    'screenToFlowPosition' | 'flowToScreenPosition' | 'zoomIn' | 'zoomOut' | 'zoomTo' | 'getZoom'
  > {
  camera: Camera;
  scene(): Scene;
  element(): HTMLElement | null;
  panBy(x: number, y: number): void;
  /** Where something new goes: where the pointer last was on the canvas, if that is in view, or else near the middle. */
  here(): Position;
}

export const CanvasContext = createContext<CanvasHandle | undefined>(undefined);

export function useCanvas(): CanvasHandle {
  const canvas = use(CanvasContext);
  if (!canvas) throw new Error('This belongs inside the editor’s canvas.');
  return canvas;
}

export function useNewCanvasHandle(scene: Scene, camera: Camera): CanvasHandle {
  const { screenToFlowPosition, flowToScreenPosition, zoomIn, zoomOut, zoomTo, getZoom } = useReactFlow();
  const { optionsStore } = useReactFlowStoreApi();
  const latest = useRef(scene);
  latest.current = scene;
  const pointer = useRef<Position>(undefined);
  useEffect(() => {
    const note = ({ target, clientX: x, clientY: y }: PointerEvent): void => {
      if (target instanceof Node && optionsStore.getState().domNode?.contains(target)) pointer.current = { x, y };
    };
    addEventListener('pointermove', note);
    return () => removeEventListener('pointermove', note);
  }, [optionsStore]);
  return useMemo(
    () => ({
      screenToFlowPosition,
      flowToScreenPosition,
      zoomIn,
      zoomOut,
      zoomTo,
      getZoom,
      camera,
      scene: () => latest.current,
      element: () => optionsStore.getState().domNode,
      here() {
        const point = pointer.current && screenToFlowPosition(pointer.current);
        return point && overlaps(spanning(point, point), camera.view()) ? point : centreOf(camera.view());
      },
      panBy: (x, y) => void optionsStore.getState().panBy({ x, y }),
    }),
    [screenToFlowPosition, flowToScreenPosition, zoomIn, zoomOut, zoomTo, getZoom, camera, optionsStore],
  );
}

/** Puts the keyboard on a step, note or connection once it is drawn, or else on the canvas. */
export function focusOn(canvas: CanvasHandle, id: string | undefined, { onlyIfLost = false } = {}): void {
  requestAnimationFrame(() => {
    if (onlyIfLost && document.activeElement !== document.body) return;
    const drawn =
      id === undefined ? null : canvas.element()?.querySelector<HTMLElement>(`[data-id="${CSS.escape(id)}"]`);
    const note = onlyIfLost ? null : drawn?.querySelector('textarea');
    (note ?? drawn ?? canvas.element())?.focus({ preventScroll: true });
  });
}
