import type { Json } from '@signalbox/conditions';
import { FILE_FIELDS, isFileRef } from '@signalbox/graph';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { cn } from '../../ui/cn.ts';
import { FileLink } from './file-link.tsx';
import { LongText } from './long-text.tsx';
import { countOf, isContainer, sizeText, summaryOf } from './value-text.ts';
import { ValueViewer } from './value-viewer.tsx';

/** With more than its own, it is shown in full. */
const FILE_MEMBERS = Object.keys(FILE_FIELDS).length;

interface ValueViewProps {
  value: Json;
  /** How many characters show before the rest is asked for. */
  room?: number;
  className?: string;
}

/** A value within a line. Text is as it is, and a list or an object is a summary that opens into the viewer. */
export function ValueView({ value, room = 240, className }: ValueViewProps): ReactNode {
  const [open, setOpen] = useState(false);
  const summary = useMemo(() => summaryOf(value, room), [value, room]);
  if (typeof value === 'string' && value !== '') return <LongText text={value} room={room} className={className} />;
  if (isFileRef(value) && countOf(value) === FILE_MEMBERS) return <FileLink file={value} className={className} />;
  if (!isContainer(value) || countOf(value) === 0)
    return <span className={cn('font-mono text-xs', className)}>{summary}</span>;
  return (
    <>
      <button
        type="button"
        aria-expanded={open}
        className={cn(
          'relative inline-flex max-w-[calc(100%-2.5rem)] items-baseline gap-0.5 rounded text-left text-xs hover:text-ink',
          className,
        )}
        onClick={() => setOpen(!open)}
      >
        <ChevronRight aria-hidden size={12} className={cn('self-center text-faint', open && 'rotate-90')} />
        <span className={cn('truncate', !open && 'font-mono')}>{open ? sizeText(value) : summary}</span>
      </button>
      {open && <ValueViewer value={value} label="Value" className="my-1 max-h-72 max-w-3xl" />}
    </>
  );
}
