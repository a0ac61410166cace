import type { ReactNode } from 'react';
import { useSession } from '../../../session/context.ts';
import { Section } from '../../../ui/section.tsx';
import { EntriesEditor } from '../../fields/entries-editor.tsx';
import { type FormProps, renameStepKey } from '../../fields/step-edits.ts';

export function SetForm({ step }: FormProps<'set'>): ReactNode {
  const session = useSession();
  return (
    <Section
      title="Values"
      description="Each is written to the scratchpad as its own key. A formula works one out, as in {{= input.price * 2 }}. Put a number in quotes to keep it as text."
    >
      <EntriesEditor
        step={step}
        place={['values']}
        noun="key"
        example="limit"
        onRename={(from, to) => renameStepKey(session, step, from, to)}
      />
    </Section>
  );
}
