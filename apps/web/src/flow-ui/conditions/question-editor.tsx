import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { modelsQuery } from '../../api/models.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { useFocusRequest } from '../../session/focus.ts';
import { openPanel } from '../../session/panes.ts';
import { Field } from '../../ui/field.tsx';
import { Textarea } from '../../ui/input.tsx';
import { Editable } from '../flows/editable.tsx';
import { type FieldAddress, inside, typeInto } from '../problems/field-address.ts';
import { ProblemsAt } from '../problems/problem-list.tsx';
import { LatestDecision } from './verdict/latest-decision.tsx';

interface QuestionEditorProps {
  address: FieldAddress;
  question: string;
  /** In a conversation it is a sentence about the transcript, and otherwise a question about the previous result. */
  about: keyof typeof WORDS;
}

const WORDS = {
  result: {
    label: 'Yes/no question',
    placeholder: 'Does the draft answer the customer’s question?',
    evidence: 'the previous result',
  },
  conversation: {
    label: 'Condition',
    placeholder: 'The user wants to know where their order is',
    evidence: 'the conversation so far',
  },
};

export function QuestionEditor({ address, question, about }: QuestionEditorProps): ReactNode {
  const session = useSession();
  const { label, placeholder, evidence } = WORDS[about];
  const control = useRef<HTMLTextAreaElement>(null);
  useFocusRequest(address.id, address.place, () => control.current?.focus());
  return (
    <div className="flex flex-col gap-3">
      <Field label={label} hint={<JudgeNote evidence={evidence} />}>
        <Editable>
          <Textarea
            ref={control}
            value={question}
            placeholder={placeholder}
            onChange={(event) => typeInto(session, 'Edit a question', inside(address, 'question'), event.target.value)}
          />
        </Editable>
      </Field>
      <ProblemsAt address={address} />
      <LatestDecision address={address} />
    </div>
  );
}

export function JudgeNote({ evidence }: { evidence: string }): ReactNode {
  const session = useSession();
  const chosen = useSessionState(({ flow }) => flow.settings?.judgeModel || flow.settings?.model);
  const fallback = useQuery(modelsQuery).data?.defaultModel;
  return (
    <>
      Answered by <strong className="font-medium text-ink">{chosen || fallback || 'the default model'}</strong>, which
      is shown {evidence}.{' '}
      <button type="button" className="link" onClick={() => openPanel(session, 'settings')}>
        Change the model
      </button>
    </>
  );
}
