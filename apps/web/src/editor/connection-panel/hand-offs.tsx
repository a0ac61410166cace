import { stepName } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { Editable } from '../../flow-ui/flows/editable.tsx';
import { change } from '../../flow-ui/problems/field-address.ts';
import { useSession } from '../../session/context.ts';
import { Section } from '../../ui/section.tsx';
import { Checkbox } from '../../ui/toggles.tsx';
import type { Ends } from './parts/ends.ts';
import { LabelField } from './parts/label-field.tsx';

const HAND_OFFS = [
  {
    title: 'Transfer',
    flag: 'transfer',
    back: 'transferBack',
    help: 'The other takes over the whole conversation, and keeps it.',
  },
  {
    title: 'Delegation',
    flag: 'delegate',
    back: 'delegateBack',
    help: 'The other does one sub-task and reports back. The user doesn’t see that answer.',
  },
] as const;

export function HandOffs({ connection, source, target }: Ends): ReactNode {
  const session = useSession();
  const { id, routing = {} } = connection;
  const [a, b] = [stepName(source.step), stepName(target)];
  const box = (flag: keyof typeof routing & string, label: string): ReactNode => (
    <Checkbox
      label={label}
      checked={routing[flag] === true}
      onChange={(allowed) => change(session, 'Change a hand-off', { id, place: ['routing', flag] }, allowed)}
    />
  );
  return (
    <Editable>
      <p className="text-muted">
        Choose transfer when the other should talk to the user, and delegation when the caller only needs its answer.
      </p>
      {HAND_OFFS.map(({ title, flag, back, help }) => (
        <Section key={flag} title={title} description={help} className="gap-2 rounded-lg border p-3">
          {box(flag, `${a} can ${flag} to ${b}`)}
          {box(back, `${b} can ${flag} to ${a}`)}
        </Section>
      ))}
      <LabelField address={{ id, place: ['label'] }} label={connection.label} />
    </Editable>
  );
}
