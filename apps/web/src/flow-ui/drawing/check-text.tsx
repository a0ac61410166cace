import type { ReactNode } from 'react';
import { partsOfCheck } from '../scene/check-parts.ts';

/** A check on one line. Where it is too long its subject gives way first, as its value is what tells branches apart. */
export function CheckText({ text }: { text: string }): ReactNode {
  const parts = partsOfCheck(text);
  if (!parts) return text;
  return (
    <span className="flex *:overflow-hidden *:text-ellipsis *:whitespace-pre">
      {parts.slice(0, -1).map((part) => (
        <span key={part} className="min-w-[2.5em] max-w-max flex-1 nth-2:min-w-[4em]">
          {part}
        </span>
      ))}
      <span>{parts.at(-1)}</span>
    </span>
  );
}
