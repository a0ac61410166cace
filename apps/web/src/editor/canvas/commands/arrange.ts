import type { Edit, StepNode } from '@signalbox/graph';
import { boundsOf, type Direction, NOTE } from '../../../flow-ui/layout/box.ts';
import { BoxIndex } from '../../../flow-ui/layout/box-index.ts';
import { isCollapsed } from '../../../flow-ui/layout/frames.ts';
import { currentPlacedFlow, moveTo } from '../../../flow-ui/placement/placed-flow.ts';
import { noteBox } from '../../../flow-ui/scene/bounds.ts';
import type { FlowSession } from '../../../session/session.ts';
import { sessionStore } from '../../../session/session-store.ts';
import { toast, toastError } from '../../../ui/toast.ts';
import type { CanvasHandle } from '../../editing/canvas-handle.ts';

export const arrangingStore = sessionStore<{ busy: boolean }>(() => ({ busy: false }));

/** Auto Layout, as one undo step. Notes that the steps would cover move out to the side. */
export async function arrange(session: FlowSession, canvas: CanvasHandle, direction: Direction): Promise<void> {
  const { shape } = session.state;
  arrangingStore(session).setState({ busy: true });
  try {
    const { layOut } = await import('../../../flow-ui/layout/auto-layout.ts');
    const boxes = await layOut(shape, direction);
    if (currentPlacedFlow(session).boxes.size !== boxes.size)
      return void toast('The steps changed meanwhile. Run Auto Layout again.');
    const cards = [...boxes.values()];
    const [taken, { x, y }] = [new BoxIndex(cards), boundsOf(cards)];
    // Not by `commit`, which would push steps aside for frames that the layout has made room for already.
    session.apply('Auto Layout', ({ notes = [] }) => [
      ...[...boxes].map(([id, box]) => moveTo(id, box)),
      ...shape.nodes.filter(({ body }) => body).map(forgetSize),
      ...notes
        .filter((note) => taken.touches(noteBox(note)))
        .map(({ id }, at) => moveTo(id, { x: x - NOTE.width - 80, y: y + at * (NOTE.height + 16) })),
    ]);
    requestAnimationFrame(canvas.camera.reopen);
  } catch (error) {
    toastError(error);
  } finally {
    arrangingStore(session).setState({ busy: false });
  }
}

/** A frame that is laid out fits its steps. */
function forgetSize(each: StepNode): Edit {
  return {
    type: 'change',
    id: each.step.id,
    place: ['frame'],
    value: isCollapsed(each) ? { collapsed: true } : undefined,
  };
}
