import { converses } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { Chip } from '../../condition-editor/expression/chips.tsx';
import { QuestionEditor } from '../../condition-editor/question-editor.tsx';
import { inside, readPointAt, type Site } from '../../condition-editor/site.ts';
import { useEditor } from '../../editor/store.ts';
import { Editable } from '../../step-panel/parts/editable.tsx';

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

export function NaturalLanguage({ site, question }: { site: Site; question: string }): ReactNode {
  const { flow, shape, apply } = useEditor();
  const isBackward = site.place[0] === 'back';
  const connection = flow.connections?.find(({ id }) => id === site.id);
  const ownLabel = (isBackward ? connection?.back : connection)?.label;
  const start = (example: (typeof FORWARD)[number]): void =>
    apply('Use an example', [
      { type: 'change', ...inside(site, 'question'), value: example.question },
      { type: 'change', id: site.id, place: site.place.with(-1, 'label'), value: ownLabel ?? example.label },
    ]);
  const followsTalk = converses(readPointAt(flow, shape, site)?.node.step);
  return (
    <>
      <QuestionEditor site={site} question={question} about={followsTalk ? 'conversation' : 'result'} />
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
