import { create } from 'zustand';
import { commit, currentBoard, moveTo } from '../../../flow-ui/board/board.ts';
import { boundsOf, cardAt, type Direction, NOTE } from '../../../flow-ui/layout/box.ts';
import { BoxIndex } from '../../../flow-ui/layout/box-index.ts';
import { noteBox } from '../../../flow-ui/scene/bounds.ts';
import { useEditor } from '../../../session/store.ts';
import { toast, toastError } from '../../../ui/toast.ts';
import type { Stage } from '../../editing/stage.ts';

export const useArranging = create<{ busy: boolean }>()(() => ({ busy: false }));

/** Auto Layout, as one undo step. Notes that the steps would cover move out to the side. */
export async function arrange(stage: Stage, direction: Direction): Promise<void> {
  const { shape, flowId } = useEditor.getState();
  useArranging.setState({ busy: true });
  try {
    const { layOut } = await import('../../../flow-ui/layout/auto-layout.ts');
    const positions = await layOut(shape, direction);
    if (useEditor.getState().flowId !== flowId) return;
    if (currentBoard().positions.size !== positions.size)
      return void toast('The steps changed meanwhile. Run Auto Layout again.');
    const cards = [...positions.values()].map(cardAt);
    const [taken, { x, y }] = [new BoxIndex(cards), boundsOf(cards)];
    commit(({ flow: { notes = [] } }) => ({
      name: 'Auto Layout',
      edits: [
        ...[...positions].map(([id, position]) => moveTo(id, position)),
        ...notes
          .filter((note) => taken.touches(noteBox(note)))
          .map(({ id }, at) => moveTo(id, { x: x - NOTE.width - 80, y: y + at * (NOTE.height + 16) })),
      ],
    }));
    requestAnimationFrame(stage.camera.reopen);
  } catch (error) {
    toastError(error);
  } finally {
    useArranging.setState({ busy: false });
  }
}
