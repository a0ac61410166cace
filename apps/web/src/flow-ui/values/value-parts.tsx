import type { Json } from '@signalbox/conditions';
import { isFileRef } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { FileLink } from './file-link.tsx';
import { cut, isContainer, spelt, summaryOf } from './value-text.ts';

/** How much of a text stays before what a search found in it. */
const LEAD = 20;

export function Found({ text, search }: { text: string; search?: RegExp }): ReactNode {
  const match = search?.exec(text);
  if (!match) return spelt(text);
  return (
    <>
      {spelt(text.slice(0, match.index))}
      <mark className="rounded-xs bg-undecided-soft text-ink ring-1 ring-undecided/40">{spelt(match[0])}</mark>
      {spelt(text.slice(match.index + match[0].length))}
    </>
  );
}

interface BriefProps {
  value: Json;
  /** In characters. A longer text shows its start, or the part that the search found. */
  room: number;
  search?: RegExp;
}

/** A value in the colour of its kind. */
export function Brief({ value, room, search }: BriefProps): ReactNode {
  if (isFileRef(value)) return <FileLink file={value} />;
  if (isContainer(value)) return <span className="text-faint">{summaryOf(value, room)}</span>;
  if (typeof value !== 'string') {
    return (
      <span className={value === null ? 'text-faint' : 'text-free'}>
        <Found text={String(value)} search={search} />
      </span>
    );
  }
  const found = search && value.length > room ? value.search(search) : 0;
  const from = found > room - LEAD ? found - LEAD : 0;
  return (
    <span className="text-ink">
      "{from > 0 && '…'}
      <Found text={cut(value.slice(from), room)} search={search} />"
    </span>
  );
}
