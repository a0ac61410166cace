import type { NodeProps } from '@xyflow/react';
import { type ReactNode, use } from 'react';
import type { NoteNode } from '../scene/use-elements.ts';
import { ExtrasContext } from './extras.ts';

export function NoteCard({ data: { note }, selected }: NodeProps<NoteNode>): ReactNode {
  const { NoteField } = use(ExtrasContext);
  return (
    <div className="note-card">
      {NoteField && selected ? (
        <NoteField id={note.id} />
      ) : (
        <p className="line-clamp-6 whitespace-pre-wrap">{note.text}</p>
      )}
    </div>
  );
}
