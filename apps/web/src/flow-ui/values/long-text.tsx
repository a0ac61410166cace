import { counted } from '@signalbox/conditions';
import { type ReactNode, useState } from 'react';
import { cn } from '../../ui/cn.ts';
import { cut } from './value-text.ts';

/** The browser takes seconds to lay out millions of characters, so they come this many at a time. */
const PAGE = 100_000;

interface LongTextProps {
  text: string;
  /** How many characters show before the rest is asked for. */
  room: number;
  className?: string;
}

export function LongText({ text, room, className }: LongTextProps): ReactNode {
  const [pages, setPages] = useState(0);
  const shown = room + pages * PAGE;
  const left = text.length - shown;
  const more = left > PAGE ? `Show more of ${counted(text.length, 'character')}` : 'Show all';
  return (
    <span className={cn('wrap-anywhere whitespace-pre-wrap', className)}>
      {cut(text, shown)}
      {text.length > room && (
        <button
          type="button"
          aria-expanded={left <= 0}
          className="link relative ml-1 font-sans text-xs"
          onClick={() => setPages(left > 0 ? pages + 1 : 0)}
        >
          {left > 0 ? more : 'Show less'}
        </button>
      )}
    </span>
  );
}
