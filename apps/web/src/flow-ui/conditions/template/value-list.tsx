import { printShortPath } from '@signalbox/conditions';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { captionOf, type Readable } from '../values/readables.ts';

interface ValueListProps {
  id: string;
  readables: Readable[];
  active: number;
  onChoose: (readable: Readable) => void;
}

const keepFocus = (event: { preventDefault(): void }): void => event.preventDefault();
const reveal = (row: HTMLElement | null): void => void row?.scrollIntoView({ block: 'nearest' });

/** The list under a template field. The focus stays in the field, which also takes the keys. */
export function ValueList({ id, readables, active, onChoose }: ValueListProps): ReactNode {
  return (
    <Popover.Portal>
      <Popover.Content
        id={id}
        role="listbox"
        aria-label="Values"
        align="start"
        sideOffset={4}
        collisionPadding={8}
        onOpenAutoFocus={keepFocus}
        onCloseAutoFocus={keepFocus}
        onMouseDown={keepFocus}
        className="floating max-h-56 w-(--radix-popover-trigger-width) min-w-72 overflow-y-auto p-1"
      >
        {readables.map((readable, index) => (
          <button
            key={readable.text}
            id={`${id}-${index}`}
            ref={index === active ? reveal : undefined}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onClick={() => onChoose(readable)}
            className="menu-row w-full justify-between gap-4 hover:bg-hover"
          >
            <span className="truncate font-mono text-xs">{printShortPath(readable.path)}</span>
            <span className="truncate text-faint text-xs">{captionOf(readable)}</span>
          </button>
        ))}
      </Popover.Content>
    </Popover.Portal>
  );
}
