import { getViewportForBounds, useReactFlow, useReactFlowStoreApi, type Viewport } from '@xyflow/react';
import { useEffect, useMemo, useRef } from 'react';
import { type Box, centreOf, grown } from '../layout/box.ts';
import { boundsOfScene, boxOf } from '../scene/bounds.ts';
import type { Scene } from '../scene/use-scene.ts';
import { ZOOM } from './drawing.tsx';

export interface Camera {
  /** Shows the whole flow. */
  fit(): void;
  /** Shows the flow as if it had just been opened: whole or, if it is very large, from its start. */
  reopen(): void;
  /** Moves no further than it must to show a step, note or connection. */
  reveal(id: string): void;
  /** The part of the flow that is in view. */
  view(): Box;
}

/** Room to leave for what floats over the canvas, in pixels. */
export type Margins = Record<'top' | 'right' | 'bottom' | 'left', number>;

const GLIDE = { duration: matchMedia('(prefers-reduced-motion)').matches ? 0 : 180, interpolate: 'linear' } as const;
/** A flow that would be smaller than this opens at its start instead. */
const READABLE = 0.3;

/** Frames the flow when it opens, and again when the canvas changes height, unless someone has moved the view since. */
export function useCamera(scene: Scene, margins: Margins): Camera {
  const { setViewport, getViewport } = useReactFlow();
  const { viewportStore, optionsStore } = useReactFlowStoreApi();
  const latest = useRef(scene);
  latest.current = scene;

  const camera = useMemo(() => {
    /** Where the camera last went, or is going, of its own accord. */
    let aim: Viewport | undefined;
    let glides = 0;
    const isUntouched = (): boolean =>
      !aim ||
      glides > 0 ||
      JSON.stringify(getViewport(), ['x', 'y', 'zoom']) === JSON.stringify(aim, ['x', 'y', 'zoom']);
    const glide = async (to: Viewport): Promise<void> => {
      glides++;
      await setViewport(to, GLIDE);
      glides--;
    };
    const room = (): Box => {
      const { width, height } = viewportStore.getState();
      const { top, right, bottom, left } = margins;
      return { x: left, y: top, width: width - left - right, height: height - top - bottom };
    };
    const view = ({ x, y, zoom } = getViewport()): Box => {
      const seen = room();
      return { x: (seen.x - x) / zoom, y: (seen.y - y) / zoom, width: seen.width / zoom, height: seen.height / zoom };
    };
    return {
      view,
      frame(): void {
        const { width, height } = room();
        if (width <= 0 || height <= 0 || !optionsStore.getState().panZoom || !isUntouched()) return;
        aim = opening(latest.current, room());
        void setViewport(aim);
      },
      /** A side panel has taken some of the room. Steps that it hides come back, if they can still be read then. */
      giveWay(): void {
        const [whole, seen, bounds] = [fitting(latest.current, room()), view(), boundsOfScene(latest.current)];
        const isCut = bounds.x < seen.x || bounds.x + bounds.width > seen.x + seen.width;
        if (!aim || !isCut || !isUntouched() || whole.zoom < Math.min(aim.zoom, ZOOM.farther)) return;
        aim = whole;
        void glide(aim);
      },
      fit(): void {
        aim = fitting(latest.current, room());
        void glide(aim);
      },
      reopen(): void {
        aim = opening(latest.current, room());
        void glide(aim);
      },
      reveal(id: string): void {
        const [box, from] = [boxOf(id, latest.current), glides > 0 && aim ? aim : getViewport()];
        if (!box || !aim) return;
        const seen = view(from);
        const dx = shift(box.x - seen.x, box.width, seen.width);
        const dy = shift(box.y - seen.y, box.height, seen.height);
        if (!dx && !dy) return;
        const to = { zoom: from.zoom, x: from.x - dx * from.zoom, y: from.y - dy * from.zoom };
        if (!isUntouched()) return void setViewport(to, GLIDE);
        aim = to;
        void glide(to);
      },
    };
  }, [viewportStore, optionsStore, margins, setViewport, getViewport]);

  useEffect(() => {
    camera.frame();
    const stops = [
      viewportStore.subscribe(({ width, height }, before) => {
        if (height !== before.height) camera.frame();
        else if (width < before.width) camera.giveWay();
      }),
      optionsStore.subscribe(({ panZoom }, before) => panZoom !== before.panZoom && camera.frame()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [viewportStore, optionsStore, camera]);
  return camera;
}

function fitting(scene: Scene, room: Box): Viewport {
  const { x, y, zoom } = getViewportForBounds(
    grown(boundsOfScene(scene), 12),
    room.width,
    room.height,
    ZOOM.least,
    1,
    0,
  );
  return { zoom, x: Math.round(x + room.x), y: Math.round(y + room.y) };
}

function opening(scene: Scene, room: Box): Viewport {
  const { cards, boxes, direction } = scene;
  const start = boxes.get((cards.find(({ tag, depth }) => tag && depth === 0) ?? cards[0])?.id ?? '');
  // Left of the middle, where the first steps stay in view when their panel opens.
  if (!start) return { zoom: 1, x: Math.round(room.width / 3), y: room.y + 24 };
  const whole = fitting(scene, room);
  if (whole.zoom >= READABLE || cards.length <= 24) return whole;
  const [zoom, centre] = [0.8, centreOf(start)];
  return direction === 'down'
    ? { zoom, x: room.x + room.width / 2 - centre.x * zoom, y: room.y + 24 - start.y * zoom }
    : { zoom, x: room.x + 24 - start.x * zoom, y: room.y + room.height / 2 - centre.y * zoom };
}

/** How far the view must move along one axis: just enough for what is near, and to the middle for what is far. */
function shift(offset: number, size: number, room: number): number {
  // Of a frame that is larger than the view, the header is what counts.
  if (size > room) return offset >= 0 && offset < room / 2 ? 0 : offset - 24;
  const past = offset < 0 ? offset : Math.max(0, offset + size - room);
  if (Math.abs(past) > room / 2) return offset + size / 2 - room / 2;
  return past + Math.sign(past) * 24;
}
