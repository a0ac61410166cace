import { type GivenRequest, givenRequestSchema, WEBHOOK_METHODS } from '@signalbox/graph';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Field } from '../../ui/field.tsx';
import { Textarea } from '../../ui/input.tsx';
import { readJsonObject } from './forms/field-texts.ts';

interface RequestField {
  field: ReactNode;
  request: GivenRequest | undefined;
  isFaulty: boolean;
  fill(request: GivenRequest | undefined): void;
}

function readRequest(text: string): { request?: GivenRequest; fault?: string } {
  if (text.trim() === '') return {};
  const read = readJsonObject(text);
  if ('fault' in read) return read;
  const { data } = givenRequestSchema.strict().safeParse(read.value);
  if (data) return { request: data };
  return { fault: `This may hold a method (${WEBHOOK_METHODS.join(', ')}), and the objects query and headers.` };
}

/** The method, query and headers that a preview from a webhook trigger reads as `request`. */
export function useRequestField(isOffered: boolean, showsFault: boolean): RequestField {
  const [text, setText] = useState('');
  const { request, fault } = readRequest(isOffered ? text : '');
  const error = showsFault && fault;
  const field = isOffered && (
    <details className="group" open={error ? true : undefined}>
      <summary className="flex cursor-pointer items-center gap-1 text-muted text-xs">
        <ChevronRight aria-hidden size={14} className="text-faint group-open:rotate-90" />
        Request: {request?.method ?? 'POST'}
      </summary>
      <div className="pt-2">
        <Field label="Request as JSON" error={error}>
          <Textarea
            className="max-h-32 min-h-8 font-mono text-xs"
            placeholder='{ "method": "POST", "query": {}, "headers": {} }'
            spellCheck={false}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </Field>
      </div>
    </details>
  );
  return {
    field,
    request,
    isFaulty: fault !== undefined,
    fill: (given) => setText(given ? JSON.stringify(given, null, 2) : ''),
  };
}
