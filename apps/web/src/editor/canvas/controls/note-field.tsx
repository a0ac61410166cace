import type { ReactNode } from 'react';
import { useEditor } from '../../../session/store.ts';

export function NoteField({ id }: { id: string }): ReactNode {
  // From the store, as the canvas is drawn a moment behind typing.
  const text = useEditor(({ flow }) => flow.notes?.find((note) => note.id === id)?.text ?? '');
  const write = (value: string): void =>
    useEditor.getState().apply('Edit a note', [{ type: 'change', id, place: ['text'], value }], { coalesce: true });
  return (
    <textarea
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
