import { canWrap, type StepNode } from '@signalbox/graph';
import { ChevronsDownUp, LogIn, LogOut, Plus, Repeat, Shrink, Ungroup } from 'lucide-react';
import { isCollapsed } from '../../../flow-ui/layout/frames.ts';
import { commit, currentPlacedFlow } from '../../../flow-ui/placement/placed-flow.ts';
import { focusStore } from '../../../session/focus.ts';
import type { FlowSession } from '../../../session/session.ts';
import type { Command } from '../../../ui/commands/commands.ts';
import type { CanvasHandle } from '../../editing/canvas-handle.ts';
import { fold, resize, unwrap, wrap } from '../../editing/frames.ts';
import { pick, pickInside } from '../../editing/picking.ts';
import { canMoveInto, moveIn, moveOut, siblingsAmong } from '../../editing/rehome.ts';
import { atSelected, selectedId, selectedNode } from '../../editing/selected.ts';

/** All that a pointer can do with a For each's frame, for the keyboard and the menus. */
export function frameCommands(session: FlowSession, canvas: CanvasHandle): Omit<Command, 'group'>[] {
  const id = (): string => selectedId(session) ?? '';
  const chosen = (): StepNode[] => siblingsAmong(currentPlacedFlow(session), session.state.selection);
  const openBody = (): StepNode[] | undefined => {
    const node = selectedNode(session);
    return node && !isCollapsed(node) ? node.body?.nodes : undefined;
  };
  return [
    {
      id: 'wrap',
      icon: Repeat,
      label: 'Repeat for each…',
      keywords: ['loop', 'list', 'items', 'wrap', 'frame'],
      shortcuts: ['Shift+f'],
      enabled: () => canWrap(session.state.shape, session.state.selection),
      run() {
        commit(session, (placed) => wrap(placed, session.state.selection));
        focusStore(session).setState({ target: { at: id(), place: ['over'] } });
      },
    },
    {
      id: 'add-inside',
      icon: Plus,
      label: 'Add a step inside…',
      shortcuts: ['i'],
      enabled: () => openBody() !== undefined,
      run: () => pickInside(session, id(), atSelected(session, canvas)),
    },
    {
      id: 'move-in',
      icon: LogIn,
      label: 'Move into a For each…',
      shortcuts: ['m'],
      enabled: () => session.state.shape.nodes.some((each) => each.body && canMoveInto(chosen(), each)),
      run: () =>
        pick(session, {
          title: 'Move into',
          at: atSelected(session, canvas),
          steps: {
            allows: (each) => canMoveInto(chosen(), session.state.shape.node(each)),
            change: (placed, each) => moveIn(placed, chosen(), placed.shape.node(each) as StepNode),
          },
        }),
    },
    {
      id: 'move-out',
      icon: LogOut,
      label: 'Move out of its For each',
      shortcuts: ['Shift+m'],
      enabled: () => chosen()[0]?.parent !== undefined,
      run: () => commit(session, (placed) => moveOut(placed, chosen())),
    },
    {
      id: 'fold',
      icon: ChevronsDownUp,
      label: 'Collapse or expand',
      shortcuts: ['x'],
      enabled: () => selectedNode(session)?.body !== undefined,
      run: () => commit(session, (placed) => fold(placed, id())),
    },
    {
      id: 'fit-frame',
      icon: Shrink,
      label: 'Fit the frame to its steps',
      keywords: ['resize'],
      enabled: () => openBody() !== undefined,
      run: () => commit(session, (placed) => resize(placed, id())),
    },
    {
      id: 'unwrap',
      icon: Ungroup,
      label: 'Stop repeating, and keep its steps',
      keywords: ['unwrap', 'ungroup'],
      enabled: () => Boolean(openBody()?.length),
      run: () => commit(session, (placed) => unwrap(placed, id())),
    },
  ];
}
