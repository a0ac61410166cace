import { useReactFlowStoreApi } from '@xyflow/react';
import { useEffect } from 'react';
import type { Camera } from '../../flow-ui/drawing/use-camera.ts';
import { lightingStore } from '../../flow-ui/scene/lighting.ts';
import { useSession } from '../../session/context.ts';
import { focusStore } from '../../session/focus.ts';
import { panesStore } from '../../session/panes.ts';
import { selectedId } from '../editing/selected.ts';

/** Keeps in view what has just been selected or pointed at, also as its panel opens, and the step that a run is at. */
export function useFollowing(camera: Camera): void {
  const session = useSession();
  const { viewportStore } = useReactFlowStoreApi();
  useEffect(() => {
    let frame = 0;
    let running: string | undefined;
    // A new step has no place in the scene until it has been drawn.
    const reveal = (id: string | undefined): void => {
      if (id === undefined || panesStore(session).getState().menuOpen) return;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => camera.reveal(id));
    };
    const stops = [
      session.subscribe(
        ({ selection, flow, origin }, before) =>
          selection !== before.selection &&
          (flow === before.flow || origin !== 'remote') &&
          reveal(flow === before.flow ? selectedId(session) : selection[0]),
      ),
      focusStore(session).subscribe(({ target }) => reveal(target?.at)),
      viewportStore.subscribe(
        ({ width, height }, before) =>
          (width !== before.width || height !== before.height) && reveal(selectedId(session)),
      ),
      lightingStore(session).subscribe(({ layers }) => {
        const lights = layers.flatMap(({ lighting }) => [...lighting.lights]);
        // A For each waits when a step in it does, and that step comes later.
        const at =
          lights.findLast(([, { tone }]) => tone === 'waiting') ?? lights.find(([, { tone }]) => tone === 'active');
        const id = at?.[0] ?? running;
        if (id !== running) reveal(id);
        running = id;
      }),
    ];
    reveal(selectedId(session));
    return () => {
      cancelAnimationFrame(frame);
      for (const stop of stops) stop();
    };
  }, [session, camera, viewportStore]);
}
