import type { ReactNode } from 'react';
import { partsOfCheck } from '../scene/check-parts.ts';

/** A check on one line. Where it is too long its subject gives way first, as its value is what tells branches apart. */
export function CheckText({ text }: { text: string }): ReactNode {
  const parts = partsOfCheck(text);
  if (!parts) return text;
  return (
    <span className="flex *:overflow-hidden *:text-ellipsis *:whitespace-pre">
      <span className="min-w-[2.5em] max-w-max flex-1">{parts[0]}</span>
      <span>{parts[1]}</span>
    </span>
  );
}
