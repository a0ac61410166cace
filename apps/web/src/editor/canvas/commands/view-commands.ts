import { SIDES, type Side } from '@signalbox/graph';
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
import { type Box, centreOf } from '../../../flow-ui/layout/box.ts';
import { worstFirst } from '../../../flow-ui/problems/severities.ts';
import { boxOf } from '../../../flow-ui/scene/bounds.ts';
import { OUTWARD } from '../../../flow-ui/tracks/ports.ts';
import { goTo } from '../../../session/focus.ts';
import { closePanel, openDock, usePanes } from '../../../session/panes.ts';
import { useEditor } from '../../../session/store.ts';
import type { Command } from '../../../ui/commands/commands.ts';
import { toast } from '../../../ui/toast.ts';
import { selectedId, selectedNode } from '../../editing/selected.ts';
import { focusOn, type Stage } from '../../editing/stage.ts';
import { ARROWS } from './arrows.ts';

const editor = useEditor.getState;

const PANEL = '[data-right-panel]';
const IN_PANEL = `${PANEL}, ${PANEL} *`;
const PANEL_FIELD = `${PANEL} :is(input, textarea, select)`;

/** All that looks at the flow and leaves it as it is. */
export function viewCommands(stage: Stage): Command[] {
  const hasSteps = (): boolean => editor().flow.steps.length > 0;
  const all: Omit<Command, 'group'>[] = [
    {
      id: 'select-all',
      icon: SquareDashedMousePointer,
      label: 'Select all',
      shortcuts: ['$mod+a'],
      enabled: hasSteps,
      run: selectAll,
    },
    {
      id: 'to-canvas',
      icon: Move,
      label: 'Go back from its panel',
      shortcuts: ['Escape'],
      whileTyping: true,
      enabled: () => document.activeElement?.matches(selectedId() === undefined ? PANEL_FIELD : IN_PANEL) === true,
      run: () => focusOn(stage, selectedId()),
    },
    {
      id: 'deselect',
      icon: SquareDashed,
      label: 'Select nothing',
      shortcuts: ['Escape'],
      enabled: () => editor().selection.length > 0 || usePanes.getState().panel !== undefined,
      run: () => deselect(stage),
    },
    {
      id: 'edit',
      icon: PanelRight,
      label: 'Go to its panel',
      keywords: ['rename', 'edit'],
      shortcuts: ['e', 'F2'],
      enabled: () => selectedId() !== undefined,
      run: () => focusPanel(stage),
    },
    ...SIDES.map((side) => ({
      id: `walk-${side}`,
      icon: Move,
      label: `Select the step ${ARROWS[side].beyond}`,
      shortcuts: [`Alt+${ARROWS[side].key}`],
      enabled: hasSteps,
      run: () => walk(stage, side),
    })),
    {
      id: 'walk-connections',
      icon: Spline,
      label: 'Select the step’s next connection',
      shortcuts: ['o'],
      enabled: () => selectedId() !== undefined,
      run: () => walkConnections(stage),
    },
    { id: 'fit', icon: Maximize, label: 'Fit to view', shortcuts: ['1'], run: stage.camera.fit },
    { id: 'zoom-reset', icon: Search, label: 'Zoom to 100%', shortcuts: ['0'], run: () => stage.zoomTo(1) },
    {
      id: 'zoom-in',
      icon: ZoomIn,
      label: 'Zoom in',
      shortcuts: ['Equal', 'Shift+Equal', 'NumpadAdd'],
      run: () => stage.zoomIn(),
    },
    {
      id: 'zoom-out',
      icon: ZoomOut,
      label: 'Zoom out',
      shortcuts: ['Minus', 'NumpadSubtract'],
      run: () => stage.zoomOut(),
    },
    {
      id: 'problems',
      icon: TriangleAlert,
      label: 'Show or hide the problems',
      shortcuts: ['p'],
      run: () => openDock(usePanes.getState().dock === 'problems' ? undefined : 'problems'),
    },
    {
      id: 'next-problem',
      icon: TriangleAlert,
      label: 'Go to the next problem',
      shortcuts: ['Shift+p'],
      enabled: () => editor().problems.length > 0,
      run: goToNextProblem,
    },
    {
      id: 'picture',
      icon: ImageDown,
      label: 'Export as a picture',
      keywords: ['png', 'image'],
      enabled: hasSteps,
      run: () => savePicture(stage),
    },
  ];
  return all.map((command) => ({ ...command, group: 'Canvas' }));
}

function selectAll(): void {
  const { flow, select } = editor();
  select([...flow.steps, ...(flow.notes ?? [])].map(({ id }) => id));
}

function deselect(stage: Stage): void {
  focusOn(stage, selectedId());
  closePanel();
}

function focusPanel(stage: Stage): void {
  const panel = document.querySelector<HTMLElement>(PANEL);
  const field = panel?.querySelector<HTMLElement>('input, textarea, [role=radio][aria-checked=true], [role=checkbox]');
  // A panel that is still loading takes the keyboard too, or what is typed next would be the canvas's shortcuts.
  if (panel) (field ?? panel).focus();
  else focusOn(stage, selectedId());
  // A step's first field is its name, which typing then replaces.
  if (field instanceof HTMLInputElement && selectedNode()) field.select();
}

function choose(stage: Stage, id: string | undefined): void {
  if (id === undefined) return;
  editor().select([id]);
  focusOn(stage, id);
}

/** To the nearest step on that side, where one straight ahead counts as nearer. With nothing selected, to the start. */
function walk(stage: Stage, side: Side): void {
  const box = boxOf(selectedId() ?? '', stage.scene());
  choose(stage, box ? nearestOn(side, box, stage) : editor().shape.starts[0]?.step.id);
}

function nearestOn(side: Side, box: Box, stage: Stage): string | undefined {
  const [from, way] = [centreOf(box), OUTWARD[side]];
  const ahead = [...stage.scene().boxes].flatMap(([id, other]) => {
    const [dx, dy] = [centreOf(other).x - from.x, centreOf(other).y - from.y];
    const [onward, aside] = [dx * way.x + dy * way.y, Math.abs(dx * way.y + dy * way.x)];
    return onward > 8 ? { id, distance: onward + aside * 1.5 } : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.id;
}

/** From a step through each connection that leaves it, and back to the step. */
function walkConnections(stage: Stage): void {
  const [id, connections] = [selectedId(), editor().flow.connections ?? []];
  const step = connections.find((connection) => connection.id === id)?.from ?? id;
  const round = [step, ...connections.filter(({ from }) => from === step).map((connection) => connection.id)];
  choose(stage, round[(round.indexOf(id) + 1) % round.length]);
}

function goToNextProblem(): void {
  const problems = worstFirst(editor().problems);
  const spots = [...new Set(problems.map(({ at }) => at))];
  const next = spots[(spots.indexOf(selectedId() ?? '') + 1) % spots.length];
  if (next !== undefined) goTo({ at: next });
  openDock('problems');
}

function savePicture(stage: Stage): void {
  const { flow, shape } = editor();
  const saving = import('./picture.tsx').then(({ exportPicture }) => exportPicture(flow, shape, stage.scene()));
  toast.promise(saving, { loading: 'Drawing the picture…', error: 'The picture could not be made.' });
}
