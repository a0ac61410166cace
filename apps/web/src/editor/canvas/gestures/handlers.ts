import type { Position } from '@signalbox/graph';
import type { ReactFlowProps } from '@xyflow/react';
import { endMotion, motionStore } from '../../../flow-ui/drawing/motion.ts';
import { frameAt } from '../../../flow-ui/scene/bounds.ts';
import type { CanvasNode, WireEdge } from '../../../flow-ui/scene/use-elements.ts';
import { goTo } from '../../../session/focus.ts';
import type { FlowSession } from '../../../session/session.ts';
import { isBusyWithKeys, runShortcut } from '../../../ui/commands/commands.ts';
import type { CanvasHandle } from '../../editing/canvas-handle.ts';
import { dragSteps, dropSteps } from './drag-steps.ts';
import { entryDropHandlers } from './drop-entry.ts';

/** Turns what React Flow reports into selections and edits. */
export function gestureHandlers(session: FlowSession, canvas: CanvasHandle): ReactFlowProps<CanvasNode, WireEdge> {
  let pending: Set<string> | undefined;
  /** The frames that a selection box was begun in. It is meant for their steps, though it touches them too. */
  let around = new Set<string>();
  // One click is reported as several changes. They become one selection, and so one entry in the browser's history.
  const choose = (id: string, selected: boolean): void => {
    if (!pending) {
      pending = new Set(motionStore(session).getState().boxed ?? session.state.selection);
      // React Flow can't unselect what it doesn't draw.
      for (const guarantee of session.state.flow.guarantees ?? []) pending.delete(guarantee.id);
      queueMicrotask(flush);
    }
    if (selected) pending.add(id);
    else pending.delete(id);
  };
  const flush = (): void => {
    const ids = [...(pending ?? [])].filter((id) => !around.has(id));
    pending = undefined;
    if (motionStore(session).getState().boxed) motionStore(session).setState({ boxed: ids });
    else session.select(ids);
  };
  return {
    ...entryDropHandlers(session, canvas),
    // React Flow would move the focused step on any arrow, even with Alt, and so never let a command have it.
    onKeyDownCapture(event) {
      if (!event.key.startsWith('Arrow') || isBusyWithKeys(event.target)) return;
      event.stopPropagation();
      runShortcut(event.nativeEvent);
    },
    onNodesChange(changes) {
      const positions = new Map<string, Position>();
      let dragging = false;
      for (const change of changes) {
        if (change.type === 'select') choose(change.id, change.selected);
        if (change.type !== 'position' || !change.position) continue;
        positions.set(change.id, change.position);
        dragging ||= change.dragging === true;
      }
      if (dragging) dragSteps(session, canvas, positions);
      else if (positions.size > 0) dropSteps(session, positions);
    },
    onEdgesChange(changes) {
      // A box selects steps and notes. The connections between them go wherever those do.
      const isBoxing = motionStore(session).getState().boxed !== undefined;
      for (const change of changes) if (change.type === 'select') choose(change.id, change.selected && !isBoxing);
    },
    // React Flow leaves a whole selection standing when one of its steps is clicked.
    onNodeClick({ shiftKey, ctrlKey, metaKey }, { id }) {
      const { selection } = session.state;
      if (!shiftKey && !ctrlKey && !metaKey && selection.includes(id)) session.select([id]);
    },
    onEdgeClick(_, { data }) {
      const { round, connectionId } = data?.wire ?? {};
      if (round === 'back' && connectionId !== undefined) goTo(session, { at: connectionId, place: ['back'] });
    },
    onSelectionStart({ clientX: x, clientY: y }) {
      const scene = canvas.scene();
      for (let id = frameAt(canvas.screenToFlowPosition({ x, y }), scene); id !== undefined; id = scene.frames.get(id))
        around.add(id);
      motionStore(session).setState({ boxed: [] });
    },
    onSelectionEnd() {
      around = new Set();
      session.select(motionStore(session).getState().boxed ?? []);
      endMotion(session);
    },
  };
}
