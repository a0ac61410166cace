import { type Position, SIDES, type Side } from '@signalbox/graph';
import { Move } from 'lucide-react';
import { GRID } from '../../../flow-ui/layout/box.ts';
import { type Change, commit, type PlacedFlow } from '../../../flow-ui/placement/placed-flow.ts';
import { noteBox } from '../../../flow-ui/scene/bounds.ts';
import { OUTWARD } from '../../../flow-ui/tracks/ports.ts';
import type { FlowSession } from '../../../session/session.ts';
import type { Command } from '../../../ui/commands/commands.ts';
import type { CanvasHandle } from '../../editing/canvas-handle.ts';
import { move } from '../../editing/move.ts';
import { mayEdit } from '../../editing/selected.ts';
import { ARROWS } from './arrows.ts';

const STRIDES = [
  { modifier: '', words: '', distance: GRID },
  { modifier: 'Shift+', words: ', further', distance: 4 * GRID },
];

/** The arrow keys move what is selected, unless the keyboard is in a panel or a list that has its own use for them. */
export function nudgeCommands(session: FlowSession, canvas: CanvasHandle): Command[] {
  const hasKeyboard = (): boolean =>
    document.activeElement === document.body || canvas.element()?.contains(document.activeElement) === true;
  return STRIDES.flatMap(({ modifier, words, distance }) =>
    SIDES.map((side) => ({
      id: `nudge-${side}-${distance}`,
      group: 'Move',
      icon: Move,
      label: `Move ${ARROWS[side].toward}${words}`,
      shortcuts: [modifier + ARROWS[side].key],
      enabled: () => mayEdit(session) && session.state.selection.length > 0 && hasKeyboard(),
      run: () => commit(session, (placed) => nudge(placed, session.state.selection, side, distance)),
    })),
  );
}

function nudge(placed: PlacedFlow, ids: string[], side: Side, distance: number): Change {
  const [way, chosen] = [OUTWARD[side], new Set(ids)];
  const notes = (placed.flow.notes ?? []).map((note): [string, Position] => [note.id, noteBox(note)]);
  const moved = [...placed.boxes, ...notes]
    .filter(([id]) => chosen.has(id))
    .map(([id, { x, y }]): [string, Position] => [id, { x: x + way.x * distance, y: y + way.y * distance }]);
  return { ...move(placed, new Map(moved)), coalesce: true };
}
