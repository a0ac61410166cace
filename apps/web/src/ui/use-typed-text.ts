import { type Json, sameContent } from '@signalbox/conditions';
import { useState } from 'react';

export interface Spelling<Value> {
  show(value: Value): string;
  read(text: string): Value;
}

/** Text for a field that holds a value. What was typed stays while it means that value, so `1.` can become `1.5`. */
export function useTypedText<Value extends Json | undefined>(
  value: Value,
  onChange: (value: Value) => void,
  { show, read }: Spelling<Value>,
): { value: string; onChange: (text: string) => void } {
  const [typed, setTyped] = useState<{ text: string; meant: Value }>();
  return {
    value: typed && sameContent(typed.meant, value) ? typed.text : show(value),
    onChange(text) {
      const meant = read(text);
      setTyped({ text, meant });
      onChange(meant);
    },
  };
}
