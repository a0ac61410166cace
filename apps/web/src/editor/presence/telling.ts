import type { Position } from '@signalbox/graph';
import { replaceEqualDeep } from '@tanstack/react-query';
import { useReactFlowStoreApi } from '@xyflow/react';
import { useEffect } from 'react';
import { useSession } from '../../session/context.ts';
import { panesStore } from '../../session/panes.ts';
import type { FlowSession } from '../../session/session.ts';
import { setPresence, syncStore } from '../../session/sync/sync-store.ts';
import { useCanvas } from '../editing/canvas-handle.ts';
import { keysThatFit, MOST_SELECTED, type Whereabouts } from './whereabouts.ts';

/** Changes a part of what the others are told. The connection spaces the messages out. */
export function tell(session: FlowSession, changes: Whereabouts): void {
  const before = syncStore(session).getState().presence as Whereabouts | undefined;
  const now = replaceEqualDeep(before, { ...before, ...changes });
  if (now !== before) setPresence(session, now);
}

export function useTellSelection(): void {
  const session = useSession();
  useEffect(() => {
    const update = (): void => {
      const keys = session.state.selection.slice(0, MOST_SELECTED).flatMap((id) => session.keyOf(id) ?? []);
      const { panel } = panesStore(session).getState();
      tell(session, { selection: keysThatFit(keys), panel, isHidden: document.hidden });
    };
    const stops = [session.subscribe(update), panesStore(session).subscribe(update)];
    document.addEventListener('visibilitychange', update);
    update();
    return () => {
      document.removeEventListener('visibilitychange', update);
      for (const stop of stops) stop();
      tell(session, { selection: undefined, panel: undefined, isHidden: undefined });
    };
  }, [session]);
}

export function useTellPointer(): void {
  const session = useSession();
  const canvas = useCanvas();
  const { viewportStore } = useReactFlowStoreApi();
  useEffect(() => {
    let onScreen: Position | undefined;
    const moveTo = (point: Position | undefined): void => {
      onScreen = point;
      const at = point && canvas.screenToFlowPosition(point, { snapToGrid: false });
      tell(session, { pointer: at && { x: Math.round(at.x), y: Math.round(at.y) } });
    };
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const onMove = ({ target, clientX: x, clientY: y }: PointerEvent): void =>
      moveTo(target instanceof Node && canvas.element()?.contains(target) ? { x, y } : undefined);
    addEventListener('pointermove', onMove, options);
    addEventListener('pointerout', ({ relatedTarget }) => relatedTarget || moveTo(undefined), options);
    document.addEventListener('visibilitychange', () => moveTo(undefined), options);
    // The flow can move under a pointer that is still.
    const stop = viewportStore.subscribe(({ transform }, before) => transform !== before.transform && moveTo(onScreen));
    return () => {
      listening.abort();
      stop();
      moveTo(undefined);
    };
  }, [session, canvas, viewportStore]);
}
