import { converses } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { Chip } from '../../../flow-ui/conditions/expression/chips.tsx';
import { QuestionEditor } from '../../../flow-ui/conditions/question-editor.tsx';
import { Editable } from '../../../flow-ui/flows/editable.tsx';
import { type FieldAddress, inside, readPointAt } from '../../../flow-ui/problems/field-address.ts';
import { useSession, useSessionState } from '../../../session/context.ts';

const FORWARD = [
  { label: 'Order status', question: 'The user wants to know where their order is' },
  { label: 'Agrees', question: 'The user has agreed to go ahead' },
  { label: 'Wants a person', question: 'The user asks to speak to a person' },
  { label: 'Done', question: 'The user has no more questions' },
];

const BACKWARD = [
  { label: 'Correction', question: 'The user corrects something that they said earlier' },
  { label: 'Start over', question: 'The user wants to start again' },
  { label: 'Changed mind', question: 'The user has changed their mind' },
];

export function NaturalLanguage({ address, question }: { address: FieldAddress; question: string }): ReactNode {
  const { flow, shape } = useSessionState((state) => state);
  const session = useSession();
  const isBackward = address.place[0] === 'back';
  const connection = flow.connections?.find(({ id }) => id === address.id);
  const ownLabel = (isBackward ? connection?.back : connection)?.label;
  const start = (example: (typeof FORWARD)[number]): void =>
    session.apply('Use an example', () => [
      { type: 'change', ...inside(address, 'question'), value: example.question },
      { type: 'change', id: address.id, place: address.place.with(-1, 'label'), value: ownLabel ?? example.label },
    ]);
  const followsTalk = converses(readPointAt(flow, shape, address)?.node.step);
  return (
    <>
      <QuestionEditor address={address} question={question} about={followsTalk ? 'conversation' : 'result'} />
      {question.trim() === '' && (
        <Editable className="gap-1">
          <p className="mb-0.5 font-medium text-muted text-xs">Examples</p>
          {(isBackward ? BACKWARD : FORWARD).map((example) => (
            <Chip key={example.label} className="self-start" onClick={() => start(example)}>
              {example.question}
            </Chip>
          ))}
        </Editable>
      )}
    </>
  );
}
