import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import { Textarea } from '../../../ui/input.tsx';
import type { AnswerProps } from './answer-props.ts';

export function HandoverAnswer({ call, onAnswer }: AnswerProps<'handover'>): ReactNode {
  const [typed, setTyped] = useState('');
  const text = typed.trim() || undefined;
  return (
    <form
      className="flex flex-col gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer({ act: 'say', text });
      }}
    >
      {call.opens && <p className="wrap-anywhere text-muted">Would go to {call.people.join(', ') || 'the admins'}.</p>}
      <Field label="What the person writes" hint={call.mayReturn && 'Hand back takes it as a note for the next steps.'}>
        <Textarea className="max-h-28 min-h-8" value={typed} onChange={(event) => setTyped(event.target.value)} />
      </Field>
      <div className="flex flex-wrap gap-1.5">
        <Button type="submit" size="sm" variant="primary" disabled={!text}>
          Say it
        </Button>
        {call.mayReturn && (
          <Button size="sm" onClick={() => onAnswer({ act: 'return', text })}>
            Hand back
          </Button>
        )}
        <Button size="sm" onClick={() => onAnswer({ act: 'end' })}>
          End chat
        </Button>
        {!call.person && (
          <Button size="sm" onClick={() => onAnswer({ act: 'timeout' })}>
            Nobody comes
          </Button>
        )}
      </div>
    </form>
  );
}
