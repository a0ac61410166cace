import { Split } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DockTab } from '../../session/panes.ts';
import { IconButton } from '../../ui/button.tsx';
import { useViewCommands } from '../runs/view-commands.ts';

interface DecisionsToggleProps {
  tab?: DockTab;
  on: boolean;
  onChange(on: boolean): void;
}

export function DecisionsToggle({ tab, on, onChange }: DecisionsToggleProps): ReactNode {
  useViewCommands(tab, [
    { id: 'decisions', label: on ? 'Show the whole feed' : 'Show only decisions', run: () => onChange(!on) },
  ]);
  return <IconButton icon={Split} label="Show only decisions" aria-pressed={on} onClick={() => onChange(!on)} />;
}
