import { GripVertical } from 'lucide-react';
import { type ComponentProps, type DragEvent, type ReactNode, useRef } from 'react';
import { cn } from './cn.ts';

/** Draws a line where the dragged row would land. For whatever takes `targetFor`'s props. */
export const DROP_TARGET =
  'data-[drop=after]:shadow-[0_3px_0_-1px_var(--color-accent)] data-[drop=before]:shadow-[0_-3px_0_-1px_var(--color-accent)]';

export interface Dragging<Slot> {
  gripFor(slot: Slot): Pick<ComponentProps<'span'>, 'onDragStart' | 'onDragEnd'>;
  /** A drop on the upper half goes to `before`, and one on the lower half to `after`. */
  targetFor(before: Slot, after?: Slot): Pick<ComponentProps<'div'>, 'onDragOver' | 'onDragLeave' | 'onDrop'>;
}

/** Rows that are dragged by a grip. Each list takes only its own rows. */
export function useDragging<Slot>(onMove: (from: Slot, to: Slot) => void): Dragging<Slot> {
  const held = useRef<Slot>(undefined);
  return {
    gripFor: (slot) => ({
      onDragStart({ dataTransfer, currentTarget }) {
        held.current = slot;
        dataTransfer.effectAllowed = 'move';
        dataTransfer.setDragImage(currentTarget.parentElement ?? currentTarget, 8, 14);
      },
      onDragEnd() {
        held.current = undefined;
      },
    }),
    targetFor: (before, after) => ({
      onDragOver(event) {
        if (held.current === undefined) return;
        event.preventDefault();
        event.currentTarget.dataset.drop = after !== undefined && isInLowerHalf(event) ? 'after' : 'before';
      },
      onDragLeave({ currentTarget }) {
        delete currentTarget.dataset.drop;
      },
      onDrop(event) {
        if (held.current === undefined) return;
        event.preventDefault();
        delete event.currentTarget.dataset.drop;
        onMove(held.current, after !== undefined && isInLowerHalf(event) ? after : before);
        held.current = undefined;
      },
    }),
  };
}

function isInLowerHalf({ currentTarget, clientY }: DragEvent): boolean {
  const { top, height } = currentTarget.getBoundingClientRect();
  return clientY > top + height / 2;
}

interface GripProps extends ComponentProps<'span'> {
  /** What it moves, such as "rule 2". */
  of: string;
  onStep: (direction: -1 | 1) => void;
}

export function Grip({ of, onStep, className, ...rest }: GripProps): ReactNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: not every browser starts a drag on a button
    <span
      role="button"
      tabIndex={0}
      draggable
      aria-label={`Move ${of}`}
      title="Drag, or press the up and down arrows"
      onKeyDown={(event) => {
        if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
        event.preventDefault();
        onStep(event.key === 'ArrowUp' ? -1 : 1);
      }}
      className={cn(
        'grid h-7 w-4 shrink-0 cursor-grab place-items-center rounded text-faint hover:text-ink',
        className,
      )}
      {...rest}
    >
      <GripVertical aria-hidden size={14} />
    </span>
  );
}
