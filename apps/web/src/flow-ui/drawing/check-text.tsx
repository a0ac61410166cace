import type { ReactNode } from 'react';
import { partsOfCheck } from '../scene/check-parts.ts';

/** A check on one line. If it is too long, earlier clauses give way, then its subject: its value tells branches apart. */
export function CheckText({ text }: { text: string }): ReactNode {
  const parts = partsOfCheck(text);
  if (!parts) return text;
  return (
    <span className="flex *:overflow-hidden *:text-ellipsis *:whitespace-pre">
      <span className="min-w-[2.5em] max-w-max flex-1">{parts[0]}</span>
      {parts.length > 2 && <span className="min-w-[4em] shrink-1000000">{parts[1]}</span>}
      <span>{parts.at(-1)}</span>
    </span>
  );
}
