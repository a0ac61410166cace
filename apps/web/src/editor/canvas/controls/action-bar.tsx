import { ArrowDown, ArrowRight, ImageDown, Network, Redo2, StickyNote, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { FLOATING_BAR } from '../../../flow-ui/drawing/view-controls.tsx';
import { useSessionState, useSessionStore } from '../../../session/context.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { runCommand } from '../../../ui/commands/commands.ts';
import { Menu, MenuItem, MenuLabel } from '../../../ui/menu.tsx';
import { PaneBoundary } from '../../../ui/pane-boundary.tsx';
import { TrafficControl } from '../../traffic/traffic-control.tsx';
import { arrangingStore } from '../commands/arrange.ts';

export function ActionBar(): ReactNode {
  const readOnly = useSessionState((state) => state.readOnly);
  const isEmpty = useSessionState(({ flow }) => flow.steps.length === 0);
  // A Tester can change the tests, and take that back.
  const hasHistory = useSessionState(({ history }) => history.past.length + history.future.length > 0);
  return (
    <fieldset aria-label="Canvas tools" className={FLOATING_BAR}>
      {(!readOnly || hasHistory) && <HistoryActions />}
      {!readOnly && <EditActions isEmpty={isEmpty} />}
      <IconButton
        icon={ImageDown}
        label="Export as a picture"
        disabled={isEmpty}
        onClick={() => runCommand('picture')}
      />
      <PaneBoundary name="Traffic">
        <TrafficControl />
      </PaneBoundary>
    </fieldset>
  );
}

function HistoryActions(): ReactNode {
  const undoes = useSessionState(({ history }) => history.past.at(-1)?.name);
  const redoes = useSessionState(({ history }) => history.future.at(-1)?.name);
  return (
    <>
      <IconButton
        icon={Undo2}
        label={undoes ? `Undo: ${undoes}` : 'Undo'}
        aria-label="Undo"
        data-repeats
        shortcut="$mod+z"
        disabled={!undoes}
        onClick={() => runCommand('undo')}
      />
      <IconButton
        icon={Redo2}
        label={redoes ? `Redo: ${redoes}` : 'Redo'}
        aria-label="Redo"
        data-repeats
        shortcut="$mod+Shift+z"
        disabled={!redoes}
        onClick={() => runCommand('redo')}
      />
      <span className="mx-0.5 h-4 w-px bg-line" />
    </>
  );
}

function EditActions({ isEmpty }: { isEmpty: boolean }): ReactNode {
  const busy = useSessionStore(arrangingStore, (arranging) => arranging.busy);
  const layout = (
    <Button variant="ghost" size="sm" icon={Network} busy={busy} disabled={isEmpty}>
      Auto Layout
    </Button>
  );
  return (
    <>
      <Menu align="start" trigger={layout}>
        <MenuLabel>Align Nodes</MenuLabel>
        <MenuItem icon={ArrowDown} shortcut="l" onSelect={() => runCommand('layout-down')}>
          Downward
        </MenuItem>
        <MenuItem icon={ArrowRight} shortcut="Shift+l" onSelect={() => runCommand('layout-right')}>
          Sideways
        </MenuItem>
      </Menu>
      <IconButton icon={StickyNote} label="Add a note" shortcut="Shift+n" onClick={() => runCommand('add-note')} />
    </>
  );
}
