import type { Json } from '@signalbox/conditions';
import { type ReactNode, useState } from 'react';
import { cn } from '../../ui/cn.ts';

interface ValueViewProps {
  value: Json;
  /** How many characters show before the rest is asked for. */
  room?: number;
  className?: string;
}

/** Text as it is, and anything else as JSON. */
export function ValueView({ value, room = 240, className }: ValueViewProps): ReactNode {
  const [open, setOpen] = useState(false);
  const isText = typeof value === 'string' && value !== '';
  const whole = isText ? value : JSON.stringify(value, null, open ? 2 : 0);
  const cut = !open && whole.length > room;
  return (
    <span className={cn('wrap-anywhere whitespace-pre-wrap', !isText && 'font-mono text-xs', className)}>
      {cut ? `${whole.slice(0, room)}… ` : whole}
      {(cut || open) && (
        <button
          type="button"
          aria-expanded={open}
          className="link relative ml-1 font-sans text-xs"
          onClick={() => setOpen(!open)}
        >
          {open ? 'Show less' : 'Show all'}
        </button>
      )}
    </span>
  );
}
