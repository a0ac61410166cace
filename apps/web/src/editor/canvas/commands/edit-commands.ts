import { definitionOf, EXITS, type Exit, freshId, handsOff } from '@signalbox/graph';
import { LogIn, Network, Play, Plus, Redo2, Search, Spline, StickyNote, Trash2, Undo2 } from 'lucide-react';
import { onGrid } from '../../../flow-ui/layout/box.ts';
import { commit, currentPlacedFlow } from '../../../flow-ui/placement/placed-flow.ts';
import { frameAt } from '../../../flow-ui/scene/bounds.ts';
import { isEntry } from '../../../flow-ui/scene/cards.ts';
import { EXIT_NAMES } from '../../../flow-ui/scene/wires.ts';
import type { FlowSession } from '../../../session/session.ts';
import type { Command } from '../../../ui/commands/commands.ts';
import { type CanvasHandle, focusOn } from '../../editing/canvas-handle.ts';
import { canLeave } from '../../editing/connect.ts';
import { requestDelete } from '../../editing/deleting.tsx';
import { makeEntry, startHere } from '../../editing/entry.ts';
import { canInsert } from '../../editing/insert.ts';
import { acceptOffer, offerStore } from '../../editing/offers.ts';
import { pickAny, pickEnd, pickInsert, pickNext, pickStep, pickTarget } from '../../editing/picking.ts';
import { atSelected, mayEdit, selectedConnection, selectedId, selectedNode } from '../../editing/selected.ts';
import { arrange, arrangingStore } from './arrange.ts';
import { frameCommands } from './frame-commands.ts';

/** Once someone else has written in a field, its own Undo has forgotten this person's typing, or would take back theirs. */
const SHARED_FIELDS = ':is([data-right-panel], .react-flow) [data-replaced]';

/** All that changes the flow from the canvas. */
export function editCommands(session: FlowSession, canvas: CanvasHandle): Command[] {
  // Not only for those who may edit the flow: a Tester edits its tests.
  const history: Omit<Command, 'group'>[] = [
    {
      id: 'undo',
      icon: Undo2,
      label: 'Undo',
      shortcuts: ['$mod+z'],
      outranks: SHARED_FIELDS,
      enabled: () => session.state.history.past.length > 0,
      run: () => session.undo(),
    },
    {
      id: 'redo',
      icon: Redo2,
      label: 'Redo',
      shortcuts: ['$mod+Shift+z', '$mod+y'],
      outranks: SHARED_FIELDS,
      enabled: () => session.state.history.future.length > 0,
      run: () => session.redo(),
    },
  ];
  const edits: Omit<Command, 'group'>[] = [
    {
      id: 'delete',
      icon: Trash2,
      label: 'Delete',
      keywords: ['remove'],
      shortcuts: ['Delete', 'Backspace'],
      enabled: () => session.state.selection.length > 0,
      run: () => deleteSelected(session, canvas),
    },
    {
      id: 'add-step',
      icon: Plus,
      label: 'Add a step…',
      shortcuts: ['a'],
      run: () => pickStep(session, canvas.here(), frameAt(canvas.here(), canvas.scene())),
    },
    {
      id: 'find-step',
      icon: Search,
      label: 'Find a step or tool…',
      run() {
        const { x, y } = canvas.camera.view();
        pickAny(session, { x, y });
      },
    },
    {
      id: 'add-note',
      icon: StickyNote,
      label: 'Add a note',
      keywords: ['sticky', 'comment'],
      shortcuts: ['Shift+n'],
      run: () => addNote(session, canvas),
    },
    {
      id: 'accept-offer',
      icon: Spline,
      label: 'Draw the offered connections',
      shortcuts: ['Shift+Enter'],
      enabled: () => offerStore(session).getState().offer !== undefined,
      run: () => acceptOffer(session),
    },
    ...stepCommands(session, canvas),
    ...frameCommands(session, canvas),
    ...connectionCommands(session, canvas),
    ...(['down', 'right'] as const).map((direction) => ({
      id: `layout-${direction}`,
      icon: Network,
      label: `Auto Layout, ${direction === 'down' ? 'downward' : 'sideways'}`,
      keywords: ['Align Nodes', 'tidy', 'arrange'],
      shortcuts: [direction === 'down' ? 'l' : 'Shift+l'],
      enabled: () => session.state.flow.steps.length > 0 && !arrangingStore(session).getState().busy,
      run: () => arrange(session, canvas, direction),
    })),
  ];
  const guarded = edits.map((command) => ({
    ...command,
    enabled: () => mayEdit(session) && (command.enabled?.() ?? true),
  }));
  return [...history, ...guarded].map((command) => ({ ...command, group: 'Edit' }));
}

function stepCommands(session: FlowSession, canvas: CanvasHandle): Omit<Command, 'group'>[] {
  const from = (): string => selectedId(session) ?? '';
  const leaves = (): boolean => canLeave(selectedNode(session)?.step);
  const hasExit = (exit: Exit): boolean => {
    const node = selectedNode(session);
    return node !== undefined && (definitionOf(node.step).exits?.includes(exit) ?? false);
  };
  return [
    {
      id: 'add-next',
      icon: Plus,
      label: 'Add the next step…',
      shortcuts: ['n'],
      enabled: leaves,
      run: () => pickNext(session, { from: from() }, atSelected(session, canvas)),
    },
    {
      id: 'connect',
      icon: Spline,
      label: 'Connect to…',
      shortcuts: ['c'],
      enabled: leaves,
      run: () => pickTarget(session, { from: from() }, atSelected(session, canvas)),
    },
    ...EXITS.map((exit) => ({
      id: `connect-${exit}`,
      icon: Spline,
      label: `Connect ${EXIT_NAMES[exit]} to…`,
      enabled: () => hasExit(exit),
      run: () => pickNext(session, { from: from(), exit }, atSelected(session, canvas)),
    })),
    {
      id: 'start-here',
      icon: Play,
      label: 'Start here',
      keywords: ['first', 'begin'],
      enabled: () => startHere(currentPlacedFlow(session), from()) !== undefined,
      run: () => commit(session, (placed) => startHere(placed, from())),
    },
    {
      id: 'make-entry',
      icon: LogIn,
      label: 'Make it the entry',
      enabled() {
        const node = selectedNode(session);
        return node !== undefined && handsOff(node.step) && !isEntry(node, session.state.shape);
      },
      run: () => commit(session, (placed) => makeEntry(placed, from())),
    },
  ];
}

function connectionCommands(session: FlowSession, canvas: CanvasHandle): Omit<Command, 'group'>[] {
  const moveEnd = (end: 'from' | 'to', label: string, shortcut: string): Omit<Command, 'group'> => ({
    id: `move-${end}`,
    icon: Spline,
    label,
    keywords: ['reconnect'],
    shortcuts: [shortcut],
    enabled: () => selectedConnection(session) !== undefined,
    run() {
      const connection = selectedConnection(session);
      if (connection) pickEnd(session, connection, end, atSelected(session, canvas));
    },
  });
  return [
    {
      id: 'insert',
      icon: Plus,
      label: 'Insert a step…',
      shortcuts: ['n'],
      enabled: () => canInsert(currentPlacedFlow(session), selectedId(session) ?? '', { type: 'task' }),
      run: () => pickInsert(session, selectedId(session) ?? '', atSelected(session, canvas)),
    },
    moveEnd('to', 'Lead it to another step…', 'c'),
    moveEnd('from', 'Start it at another step…', 'Shift+c'),
  ];
}

async function deleteSelected(session: FlowSession, canvas: CanvasHandle): Promise<void> {
  await requestDelete(session, session.state.selection);
  focusOn(canvas, selectedId(session));
}

function addNote(session: FlowSession, canvas: CanvasHandle): void {
  const id = freshId(session.state.flow, 'note');
  session.apply('Add a note', () => [{ type: 'addNote', note: { id, text: '', position: onGrid(canvas.here()) } }], {
    select: [id],
  });
  focusOn(canvas, id);
}
