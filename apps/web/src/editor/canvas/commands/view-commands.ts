import { type Position, SIDES, type Side } from '@signalbox/graph';
import {
  ImageDown,
  Maximize,
  Move,
  PanelRight,
  Search,
  Spline,
  SquareDashed,
  SquareDashedMousePointer,
  TriangleAlert,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { type Box, CARD, centreOf } from '../../../flow-ui/layout/box.ts';
import { worstFirst } from '../../../flow-ui/problems/severities.ts';
import { boxOf } from '../../../flow-ui/scene/bounds.ts';
import { OUTWARD } from '../../../flow-ui/tracks/ports.ts';
import { goTo } from '../../../session/focus.ts';
import { closePanel, openDock, panesStore } from '../../../session/panes.ts';
import type { FlowSession } from '../../../session/session.ts';
import type { Command } from '../../../ui/commands/commands.ts';
import { toast } from '../../../ui/toast.ts';
import { type CanvasHandle, focusOn } from '../../editing/canvas-handle.ts';
import { selectedId, selectedNode } from '../../editing/selected.ts';
import { ARROWS } from './arrows.ts';

const PANEL = '[data-right-panel]';
const IN_PANEL = `${PANEL}, ${PANEL} *`;
const PANEL_FIELD = `${PANEL} :is(input, textarea, select)`;

/** All that looks at the flow and leaves it as it is. */
export function viewCommands(session: FlowSession, canvas: CanvasHandle): Command[] {
  const hasSteps = (): boolean => session.state.flow.steps.length > 0;
  const all: Omit<Command, 'group'>[] = [
    {
      id: 'select-all',
      icon: SquareDashedMousePointer,
      label: 'Select all',
      shortcuts: ['$mod+a'],
      enabled: hasSteps,
      run: () => selectAll(session),
    },
    {
      id: 'to-canvas',
      icon: Move,
      label: 'Go back from its panel',
      shortcuts: ['Escape'],
      whileTyping: true,
      enabled: () =>
        document.activeElement?.matches(selectedId(session) === undefined ? PANEL_FIELD : IN_PANEL) === true,
      run: () => focusOn(canvas, selectedId(session)),
    },
    {
      id: 'deselect',
      icon: SquareDashed,
      label: 'Select nothing',
      shortcuts: ['Escape'],
      enabled: () => session.state.selection.length > 0 || panesStore(session).getState().panel !== undefined,
      run: () => deselect(session, canvas),
    },
    {
      id: 'edit',
      icon: PanelRight,
      label: 'Go to its panel',
      keywords: ['rename', 'edit'],
      shortcuts: ['e', 'F2'],
      enabled: () => selectedId(session) !== undefined,
      run: () => focusPanel(session, canvas),
    },
    ...SIDES.map((side) => ({
      id: `walk-${side}`,
      icon: Move,
      label: `Select the step ${ARROWS[side].beyond}`,
      shortcuts: [`Alt+${ARROWS[side].key}`],
      enabled: hasSteps,
      run: () => walk(session, canvas, side),
    })),
    {
      id: 'walk-connections',
      icon: Spline,
      label: 'Select the step’s next connection',
      shortcuts: ['o'],
      enabled: () => selectedId(session) !== undefined,
      run: () => walkConnections(session, canvas),
    },
    { id: 'fit', icon: Maximize, label: 'Fit to view', shortcuts: ['1'], run: canvas.camera.fit },
    { id: 'zoom-reset', icon: Search, label: 'Zoom to 100%', shortcuts: ['0'], run: () => canvas.zoomTo(1) },
    {
      id: 'zoom-in',
      icon: ZoomIn,
      label: 'Zoom in',
      shortcuts: ['Equal', 'Shift+Equal', 'NumpadAdd'],
      run: () => canvas.zoomIn(),
    },
    {
      id: 'zoom-out',
      icon: ZoomOut,
      label: 'Zoom out',
      shortcuts: ['Minus', 'NumpadSubtract'],
      run: () => canvas.zoomOut(),
    },
    {
      id: 'problems',
      icon: TriangleAlert,
      label: 'Show or hide the problems',
      shortcuts: ['p'],
      run: () => openDock(session, panesStore(session).getState().dock === 'problems' ? undefined : 'problems'),
    },
    {
      id: 'next-problem',
      icon: TriangleAlert,
      label: 'Go to the next problem',
      shortcuts: ['Shift+p'],
      enabled: () => session.state.problems.length > 0,
      run: () => goToNextProblem(session),
    },
    {
      id: 'picture',
      icon: ImageDown,
      label: 'Export as a picture',
      keywords: ['png', 'image'],
      enabled: hasSteps,
      run: () => savePicture(session, canvas),
    },
  ];
  return all.map((command) => ({ ...command, group: 'Canvas' }));
}

function selectAll(session: FlowSession): void {
  const { flow } = session.state;
  session.select([...flow.steps, ...(flow.notes ?? [])].map(({ id }) => id));
}

function deselect(session: FlowSession, canvas: CanvasHandle): void {
  focusOn(canvas, selectedId(session));
  closePanel(session);
}

function focusPanel(session: FlowSession, canvas: CanvasHandle): void {
  const panel = document.querySelector<HTMLElement>(PANEL);
  const field = panel?.querySelector<HTMLElement>('input, textarea, [role=radio][aria-checked=true], [role=checkbox]');
  // A panel that is still loading takes the keyboard too, or what is typed next would be the canvas's shortcuts.
  if (panel) (field ?? panel).focus();
  else focusOn(canvas, selectedId(session));
  // A step's first field is its name, which typing then replaces.
  if (field instanceof HTMLInputElement && selectedNode(session)) field.select();
}

function choose(session: FlowSession, canvas: CanvasHandle, id: string | undefined): void {
  if (id === undefined) return;
  session.select([id]);
  focusOn(canvas, id);
}

/** To the nearest step on that side, where one straight ahead counts as nearer. With nothing selected, to the start. */
function walk(session: FlowSession, canvas: CanvasHandle, side: Side): void {
  const box = boxOf(selectedId(session) ?? '', canvas.scene());
  choose(session, canvas, box ? nearestOn(side, box, canvas) : session.state.shape.starts[0]?.step.id);
}

function nearestOn(side: Side, box: Box, canvas: CanvasHandle): string | undefined {
  // A frame is where its header is.
  const middleOf = (it: Box): Position => centreOf({ ...it, height: Math.min(it.height, CARD.height) });
  const [from, way] = [middleOf(box), OUTWARD[side]];
  const ahead = [...canvas.scene().boxes].flatMap(([id, other]) => {
    const [dx, dy] = [middleOf(other).x - from.x, middleOf(other).y - from.y];
    const [onward, aside] = [dx * way.x + dy * way.y, Math.abs(dx * way.y + dy * way.x)];
    return onward > 8 ? { id, distance: onward + aside * 1.5 } : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.id;
}

/** From a step through each connection that leaves it, and back to the step. */
function walkConnections(session: FlowSession, canvas: CanvasHandle): void {
  const [id, connections] = [selectedId(session), session.state.flow.connections ?? []];
  const step = connections.find((connection) => connection.id === id)?.from ?? id;
  const round = [step, ...connections.filter(({ from }) => from === step).map((connection) => connection.id)];
  choose(session, canvas, round[(round.indexOf(id) + 1) % round.length]);
}

function goToNextProblem(session: FlowSession): void {
  const problems = worstFirst(session.state.problems);
  const spots = [...new Set(problems.map(({ at }) => at))];
  const next = spots[(spots.indexOf(selectedId(session) ?? '') + 1) % spots.length];
  if (next !== undefined) goTo(session, { at: next });
  openDock(session, 'problems');
}

function savePicture(session: FlowSession, canvas: CanvasHandle): void {
  const { flow, shape } = session.state;
  const saving = import('./picture.tsx').then(({ exportPicture }) => exportPicture(flow, shape, canvas.scene()));
  toast.promise(saving, { loading: 'Drawing the picture…', error: 'The picture could not be made.' });
}
