import type { Json } from '@signalbox/conditions';
import { type ReactNode, useState } from 'react';
import { ValueView } from '../../../flow-ui/values/value-view.tsx';
import { ValueViewer } from '../../../flow-ui/values/value-viewer.tsx';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input, Textarea } from '../../../ui/input.tsx';
import { readJson } from '../forms/field-texts.ts';
import { FieldsForm } from '../forms/fields-form.tsx';
import { useReviewFields } from '../forms/use-review-fields.ts';
import type { AnswerProps } from './answer-props.ts';
import { ValuesForm } from './values-form.tsx';

export function ToolAnswer({ call, onAnswer }: AnswerProps<'tool'>): ReactNode {
  return (
    <>
      <div className="text-muted">
        <code className="text-ink text-xs">{call.tool}</code> <ValueView value={call.args} room={120} />
      </div>
      <ResultForm label="What the tool returns" initial="" onResult={(result) => onAnswer({ result })} />
    </>
  );
}

export function PlaceholderAnswer({ call, onAnswer }: AnswerProps<'placeholder'>): ReactNode {
  return (
    <>
      <div className="text-muted">
        A placeholder, given <ValueView value={call.inputs} room={120} />
      </div>
      <ResultForm
        label="What it would return"
        initial={JSON.stringify(call.example)}
        onResult={(result) => onAnswer({ result })}
      />
    </>
  );
}

interface ResultFormProps {
  label: string;
  initial: string;
  onResult(result: Json): void;
}

function ResultForm({ label, initial, onResult }: ResultFormProps): ReactNode {
  const [text, setText] = useState(initial);
  const read = readJson(text);
  return (
    <>
      <Field label={label} hint="Text, or JSON.">
        <Textarea
          className="max-h-28 min-h-8 font-mono text-xs"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      <Button
        size="sm"
        variant="primary"
        className="self-start"
        onClick={() => onResult('value' in read ? read.value : text)}
      >
        Return it
      </Button>
    </>
  );
}

/** One question at a time, as the engine reads them. */
export function JudgeAnswer({ call: { questions, firstOnly }, onAnswer }: AnswerProps<'judge'>): ReactNode {
  const [given, setGiven] = useState<{ yes: boolean }[]>([]);
  const give = (yes: boolean): void => {
    const answers = [...given, { yes }];
    if (answers.length === questions.length || (yes && firstOnly)) onAnswer({ answers });
    else setGiven(answers);
  };
  return (
    <>
      <p aria-live="polite" className="wrap-anywhere">
        {questions.length > 1 && <span className="text-faint">{`${given.length + 1} of ${questions.length}: `}</span>}
        {questions[given.length]?.question}
      </p>
      <div className="flex gap-1.5">
        <Button size="sm" className="w-16" onClick={() => give(true)}>
          Yes
        </Button>
        <Button size="sm" className="w-16" onClick={() => give(false)}>
          No
        </Button>
      </div>
    </>
  );
}

export function ChoiceAnswer({ call, onAnswer }: AnswerProps<'choice'>): ReactNode {
  return (
    <div className="flex flex-wrap gap-1.5">
      {call.options.map(({ id, name, about }) => (
        <Button key={id} size="sm" title={about} onClick={() => onAnswer({ choice: id })}>
          {name}
        </Button>
      ))}
    </div>
  );
}

export function ExtractAnswer({ call, onAnswer }: AnswerProps<'extract'>): ReactNode {
  // A message may leave any of them unsaid.
  const optional = Object.entries(call.fields).map(([key, field]) => [key, { ...field, required: false }]);
  return (
    <ValuesForm
      flat
      fields={Object.fromEntries(optional)}
      action="Extract"
      onSubmit={(values) => onAnswer({ values })}
    />
  );
}

export function ReviewAnswer({ call, onAnswer }: AnswerProps<'review'>): ReactNode {
  const { answerFor, ...form } = useReviewFields(call);
  const [comment, setComment] = useState('');
  const decide = (decision: 'approved' | 'denied'): void => {
    const answer = answerFor(decision);
    if (answer) onAnswer({ decision, ...answer, ...(comment.trim() && { comment: comment.trim() }) });
  };
  return (
    <>
      {call.title && <p className="wrap-anywhere font-medium">{call.title}</p>}
      <p className="wrap-anywhere text-muted">
        Would go to {call.reviewers.join(', ') || 'the admins'}. {call.reason}
      </p>
      {call.details !== undefined && <ValueViewer label="Details" value={call.details} className="max-h-48 shrink-0" />}
      <FieldsForm fields={call.fields ?? {}} {...form} />
      <Input
        aria-label="Comment"
        placeholder="Comment"
        value={comment}
        onChange={({ target }) => setComment(target.value)}
      />
      <div className="flex flex-wrap gap-1.5">
        <Button size="sm" onClick={() => decide('approved')}>
          Approve
        </Button>
        <Button size="sm" onClick={() => decide('denied')}>
          Deny
        </Button>
        {call.timeoutMinutes !== undefined && (
          <Button size="sm" onClick={() => onAnswer({ decision: 'timeout' })}>
            Let it time out
          </Button>
        )}
      </div>
    </>
  );
}
