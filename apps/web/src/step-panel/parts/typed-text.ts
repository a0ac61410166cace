import { type Json, sameContent } from '@signalbox/conditions';
import { useState } from 'react';

export interface Spelling<Value> {
  read(text: string): Value;
  write(value: Value): string;
}

/** Edits a value as text on each keystroke. What is typed, such as `1.50`, stays for as long as it means the value. */
export function useTypedText<Value extends Json | undefined>(
  value: Value,
  onChange: (value: Value) => void,
  { read, write }: Spelling<Value>,
): [text: string, type: (text: string) => void] {
  const [typed, setTyped] = useState<string>();
  const stillMeant = typed !== undefined && sameContent(read(typed) ?? null, value ?? null);
  const type = (text: string): void => {
    setTyped(text);
    onChange(read(text));
  };
  return [stillMeant ? typed : write(value), type];
}
