import { Split } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/button.tsx';

export function DecisionsToggle({ on, onChange }: { on: boolean; onChange: (on: boolean) => void }): ReactNode {
  return <IconButton icon={Split} label="Show only decisions" aria-pressed={on} onClick={() => onChange(!on)} />;
}
