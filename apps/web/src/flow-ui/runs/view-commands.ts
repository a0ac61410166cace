import { useSession } from '../../session/context.ts';
import { type DockTab, openDock } from '../../session/panes.ts';
import { type LiveCommand, useLiveCommands } from '../../ui/commands/commands.ts';

const GROUPS: Record<DockTab, string> = {
  problems: 'Problems',
  preview: 'Preview',
  chat: 'Chat',
  tests: 'Tests',
  guarantees: 'Guarantees',
};

/** Puts a view's buttons in the palette and on their shortcuts. Running one opens the view's tab, if it has one. */
export function useViewCommands(tab: DockTab | undefined, commands: Omit<LiveCommand, 'group'>[]): void {
  const session = useSession();
  useLiveCommands(
    commands.map((command) => ({
      ...command,
      id: `${tab ?? 'run'}.${command.id}`,
      group: tab ? GROUPS[tab] : 'Run',
      run() {
        if (tab) openDock(session, tab);
        command.run();
      },
    })),
  );
}
