import { type Flow, flowCalledBy, usesUserMemory } from '@signalbox/graph';
import { type ReactNode, useState } from 'react';
import { Field } from '../../ui/field.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Input } from '../../ui/input.tsx';

interface UserField {
  field: ReactNode;
  user: string | undefined;
  fill(user: string | undefined): void;
}

/** Whom a preview is for, where the flow, or one that it calls, may remember them. */
export function useUserField({ steps }: Flow): UserField {
  const [typed, setTyped] = useState<string>();
  const remembers = steps.some(usesUserMemory);
  const text = typed ?? (remembers ? 'test-user' : '');
  const field = (remembers || text !== '' || steps.some(flowCalledBy)) && (
    <Fold title="User" summary={text || 'not signed in'}>
      <Field
        label="User id"
        hint="Previews have a memory of their own. Leave it empty for a visitor who isn’t signed in."
      >
        <Input maxLength={200} value={text} onChange={({ target }) => setTyped(target.value)} />
      </Field>
    </Fold>
  );
  return { field, user: text || undefined, fill: (user) => setTyped(user ?? '') };
}
