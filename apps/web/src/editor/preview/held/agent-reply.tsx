import type { Fields } from '@signalbox/graph';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Textarea } from '../../../ui/input.tsx';
import { Checkbox } from '../../../ui/toggles.tsx';
import type { AnswerProps } from './answer-props.ts';
import { ValuesForm } from './values-form.tsx';

const SIGNAL_LABELS = { done: 'Its instructions are done', goBack: 'Go back: the user corrected an answer' };

export function AgentReply({ call, onAnswer }: AnswerProps<'agent'>): ReactNode {
  const [text, setText] = useState('');
  const [signals, setSignals] = useState<{ done?: boolean; goBack?: boolean }>({});
  const markers = [...new Set(call.markers)];
  const fields: Fields = call.fields ?? {};
  if (Object.keys(fields).length > 0) {
    return (
      <ValuesForm fields={fields} action="Reply" onSubmit={(values) => onAnswer({ text: JSON.stringify(values) })} />
    );
  }
  return (
    <form
      className="flex flex-col gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer({ text, ...signals });
      }}
    >
      <Textarea
        aria-label="The model’s reply"
        placeholder={markers.length > 0 ? 'Words before the marker (optional)' : 'What the model would say'}
        className="max-h-28 min-h-8"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {call.signals.map((signal) => (
        <Checkbox
          key={signal}
          label={SIGNAL_LABELS[signal]}
          checked={signals[signal] ?? false}
          onChange={(checked) => setSignals({ ...signals, [signal]: checked || undefined })}
        />
      ))}
      <div className="flex flex-wrap gap-1.5">
        {markers.map((marker) => (
          <Button
            key={marker}
            size="sm"
            className="font-mono"
            onClick={() => onAnswer({ text: `${text} ${marker}`.trim() })}
          >
            {marker}
          </Button>
        ))}
        {markers.length === 0 && (
          <Button type="submit" size="sm" variant="primary">
            Reply
          </Button>
        )}
      </div>
    </form>
  );
}
