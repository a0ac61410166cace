import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/button.tsx';
import { cn } from '../../ui/cn.ts';
import { SettledInput } from '../../ui/settled-input.tsx';

interface NamedRowProps {
  noun: string;
  name: string;
  faultOf: (name: string) => string | undefined;
  onRename: (name: string) => void;
  onRemove: () => void;
  beside?: ReactNode;
  children?: ReactNode;
}

/** One entry of a list that is keyed by name: a marker, a field, a key. */
export function NamedRow({ noun, name, faultOf, onRename, onRemove, beside, children }: NamedRowProps): ReactNode {
  return (
    <fieldset
      aria-label={`${noun} ${name}`}
      className={cn('flex min-w-0 flex-col gap-1.5', Boolean(children) && 'rounded-lg border bg-page p-2')}
    >
      <div className="flex items-center gap-1.5">
        <SettledInput
          aria-label={`Name of the ${noun}`}
          className="flex-1 font-mono text-xs"
          value={name}
          faultOf={faultOf}
          onSettle={onRename}
        />
        {beside}
        <IconButton icon={X} label={`Remove ${name}`} onClick={onRemove} />
      </div>
      {children}
    </fieldset>
  );
}
