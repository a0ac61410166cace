import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { showKey } from '../../ui/commands/palette-state.ts';

export function KeyUse({ name }: { name: string }): ReactNode {
  return (
    <button
      type="button"
      className="inline-flex items-center gap-1 rounded-sm text-faint text-xs hover:text-ink"
      onClick={() => showKey(name)}
    >
      <Link2 aria-hidden size={12} /> Who reads it
    </button>
  );
}
