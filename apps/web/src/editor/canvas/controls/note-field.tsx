import type { ReactNode } from 'react';
import { useSession, useSessionState } from '../../../session/context.ts';
import { useSteadyCaret } from '../../../ui/use-steady-caret.ts';

export function NoteField({ id }: { id: string }): ReactNode {
  const session = useSession();
  // From the store, as the canvas is drawn a moment behind typing.
  const text = useSessionState(({ flow }) => flow.notes?.find((note) => note.id === id)?.text ?? '');
  const write = (value: string): void =>
    session.apply('Edit a note', () => [{ type: 'change', id, place: ['text'], value }], { coalesce: true });
  return (
    <textarea
      ref={useSteadyCaret<HTMLTextAreaElement>(text)}
      aria-label="Text of the note"
      placeholder="Write a note…"
      value={text}
      className="nodrag nowheel block size-full resize-none outline-none placeholder:text-faint"
      onChange={({ target }) => write(target.value)}
      onKeyDown={({ key, currentTarget }) =>
        key === 'Escape' && currentTarget.closest<HTMLElement>('[data-id]')?.focus()
      }
    />
  );
}
