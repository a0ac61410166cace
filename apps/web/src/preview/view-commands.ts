import { useEffect, useMemo, useRef } from 'react';
import { type Command, useCommands } from '../editor/commands.ts';
import { type DockTab, usePanes } from '../editor/panes.ts';

interface ViewCommand extends Omit<Command, 'group' | 'enabled'> {
  offered: boolean;
}

/**
 * Puts a view's buttons in the palette and on their shortcuts. In the dock, only while its tab is the open one.
 * Between renders only `offered` and `run` may differ.
 */
export function useViewCommands(tab: DockTab | undefined, commands: ViewCommand[]): void {
  const latest = useRef(commands);
  useEffect(() => {
    latest.current = commands;
  });
  useCommands(
    useMemo(
      () =>
        latest.current.map((command, place) => ({
          ...command,
          id: `${tab ?? 'run'}.${command.id}`,
          group: tab === 'chat' ? 'Chat' : tab === 'tests' ? 'Tests' : 'Preview',
          enabled: () => (!tab || usePanes.getState().dock === tab) && latest.current[place]?.offered === true,
          run: () => latest.current[place]?.run(),
        })),
      [tab],
    ),
  );
}
