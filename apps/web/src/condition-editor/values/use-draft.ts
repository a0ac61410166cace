import { type Json, sameContent } from '@signalbox/conditions';
import { useState } from 'react';

interface Spelling<Value> {
  show(value: Value): string;
  read(text: string): Value;
}

/** Text for a field that holds a value. What was typed stays while it means that value, so `1.` can become `1.5`. */
export function useDraft<Value extends Json | undefined>(
  value: Value,
  onChange: (value: Value) => void,
  { show, read }: Spelling<Value>,
): { value: string; onChange: (text: string) => void } {
  const [draft, setDraft] = useState<{ text: string; meant: Value }>();
  return {
    value: draft && sameContent(draft.meant, value) ? draft.text : show(value),
    onChange(text) {
      const meant = read(text);
      setDraft({ text, meant });
      onChange(meant);
    },
  };
}
