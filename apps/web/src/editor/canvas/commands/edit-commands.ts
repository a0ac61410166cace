import { definitionOf, EXITS, type Exit, freshId, handsOff, type Position } from '@signalbox/graph';
import { LogIn, Network, Play, Plus, Redo2, Spline, StickyNote, Trash2, Undo2 } from 'lucide-react';
import { commit, currentBoard } from '../../../flow-ui/board/board.ts';
import { centreOf, onGrid } from '../../../flow-ui/layout/box.ts';
import { boxOf } from '../../../flow-ui/scene/bounds.ts';
import { isEntry } from '../../../flow-ui/scene/cards.ts';
import { EXIT_NAMES } from '../../../flow-ui/scene/wires.ts';
import { useEditor } from '../../../session/store.ts';
import type { Command } from '../../../ui/commands/commands.ts';
import { canLeave } from '../../editing/connect.ts';
import { requestDelete } from '../../editing/deleting.tsx';
import { makeEntry, startHere } from '../../editing/entry.ts';
import { canInsert } from '../../editing/insert.ts';
import { acceptOffer, useOffer } from '../../editing/offers.ts';
import { pickEnd, pickInsert, pickNext, pickStep, pickTarget } from '../../editing/picking.ts';
import { mayEdit, selectedConnection, selectedId, selectedNode } from '../../editing/selected.ts';
import { focusOn, type Stage } from '../../editing/stage.ts';
import { arrange, useArranging } from './arrange.ts';

const editor = useEditor.getState;

/** All that changes the flow from the canvas. */
export function editCommands(stage: Stage): Command[] {
  // Not only for those who may edit the flow: a Tester edits its tests.
  const history: Omit<Command, 'group'>[] = [
    {
      id: 'undo',
      icon: Undo2,
      label: 'Undo',
      shortcuts: ['$mod+z'],
      enabled: () => editor().history.past.length > 0,
      run: editor().undo,
    },
    {
      id: 'redo',
      icon: Redo2,
      label: 'Redo',
      shortcuts: ['$mod+Shift+z', '$mod+y'],
      enabled: () => editor().history.future.length > 0,
      run: editor().redo,
    },
  ];
  const edits: Omit<Command, 'group'>[] = [
    {
      id: 'delete',
      icon: Trash2,
      label: 'Delete',
      keywords: ['remove'],
      shortcuts: ['Delete', 'Backspace'],
      enabled: () => editor().selection.length > 0,
      run: () => deleteSelected(stage),
    },
    { id: 'add-step', icon: Plus, label: 'Add a step…', shortcuts: ['a'], run: () => pickStep(stage.here()) },
    {
      id: 'add-note',
      icon: StickyNote,
      label: 'Add a note',
      keywords: ['sticky', 'comment'],
      shortcuts: ['Shift+n'],
      run: () => addNote(stage),
    },
    {
      id: 'accept-offer',
      icon: Spline,
      label: 'Draw the offered connections',
      shortcuts: ['Shift+Enter'],
      enabled: () => useOffer.getState().offer !== undefined,
      run: acceptOffer,
    },
    ...stepCommands(stage),
    ...connectionCommands(stage),
    ...(['down', 'right'] as const).map((direction) => ({
      id: `layout-${direction}`,
      icon: Network,
      label: `Auto Layout, ${direction === 'down' ? 'downward' : 'sideways'}`,
      keywords: ['Align Nodes', 'tidy', 'arrange'],
      shortcuts: [direction === 'down' ? 'l' : 'Shift+l'],
      enabled: () => editor().flow.steps.length > 0 && !useArranging.getState().busy,
      run: () => arrange(stage, direction),
    })),
  ];
  const guarded = edits.map((command) => ({ ...command, enabled: () => mayEdit() && (command.enabled?.() ?? true) }));
  return [...history, ...guarded].map((command) => ({ ...command, group: 'Edit' }));
}

function stepCommands(stage: Stage): Omit<Command, 'group'>[] {
  const from = (): string => selectedId() ?? '';
  const leaves = (): boolean => canLeave(selectedNode()?.step);
  const hasExit = (exit: Exit): boolean => {
    const node = selectedNode();
    return node !== undefined && (definitionOf(node.step).exits?.includes(exit) ?? false);
  };
  return [
    {
      id: 'add-next',
      icon: Plus,
      label: 'Add the next step…',
      shortcuts: ['n'],
      enabled: leaves,
      run: () => pickNext({ from: from() }, atSelected(stage)),
    },
    {
      id: 'connect',
      icon: Spline,
      label: 'Connect to…',
      shortcuts: ['c'],
      enabled: leaves,
      run: () => pickTarget({ from: from() }, atSelected(stage)),
    },
    ...EXITS.map((exit) => ({
      id: `connect-${exit}`,
      icon: Spline,
      label: `Connect ${EXIT_NAMES[exit]} to…`,
      enabled: () => hasExit(exit),
      run: () => pickNext({ from: from(), exit }, atSelected(stage)),
    })),
    {
      id: 'start-here',
      icon: Play,
      label: 'Start here',
      keywords: ['first', 'begin'],
      enabled: () => startHere(currentBoard(), from()) !== undefined,
      run: () => commit((board) => startHere(board, from())),
    },
    {
      id: 'make-entry',
      icon: LogIn,
      label: 'Make it the entry',
      enabled() {
        const node = selectedNode();
        return node !== undefined && handsOff(node.step) && !isEntry(node, editor().shape);
      },
      run: () => commit((board) => makeEntry(board, from())),
    },
  ];
}

function connectionCommands(stage: Stage): Omit<Command, 'group'>[] {
  const moveEnd = (end: 'from' | 'to', label: string, shortcut: string): Omit<Command, 'group'> => ({
    id: `move-${end}`,
    icon: Spline,
    label,
    keywords: ['reconnect'],
    shortcuts: [shortcut],
    enabled: () => selectedConnection() !== undefined,
    run() {
      const connection = selectedConnection();
      if (connection) pickEnd(connection, end, atSelected(stage));
    },
  });
  return [
    {
      id: 'insert',
      icon: Plus,
      label: 'Insert a step…',
      shortcuts: ['n'],
      enabled: () => canInsert(currentBoard(), selectedId() ?? '', { type: 'task' }),
      run: () => pickInsert(selectedId() ?? '', atSelected(stage)),
    },
    moveEnd('to', 'Lead it to another step…', 'c'),
    moveEnd('from', 'Start it at another step…', 'Shift+c'),
  ];
}

function atSelected(stage: Stage): Position {
  const box = boxOf(selectedId() ?? '', stage.scene());
  return box ? centreOf(box) : stage.here();
}

async function deleteSelected(stage: Stage): Promise<void> {
  await requestDelete(editor().selection);
  focusOn(stage, selectedId());
}

function addNote(stage: Stage): void {
  const id = freshId(editor().flow, 'note');
  editor().apply('Add a note', [{ type: 'addNote', note: { id, text: '', position: onGrid(stage.here()) } }], {
    select: [id],
  });
  focusOn(stage, id);
}
