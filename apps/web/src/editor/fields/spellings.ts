import { type Json, parseJson, stringifyJson, textOf } from '@signalbox/conditions';
import type { Field, FieldType } from '@signalbox/graph';
import type { Spelling } from '../../ui/use-typed-text.ts';

function readAny(text: string): Json | undefined {
  const value = parseJson(text);
  return value === undefined ? text || undefined : value;
}

/** Whatever is JSON is taken as that, and all else as text. So text that looks like JSON is written in quotes. */
export const ANY_VALUE: Spelling<Json | undefined> = {
  read: readAny,
  show(value) {
    if (value === undefined) return '';
    return typeof value === 'string' && (readAny(value) ?? '') === value ? value : stringifyJson(value, 2);
  },
};

export const TEXT_VALUE: Spelling<Json | undefined> = { read: (text) => text || undefined, show: textOf };

/** A field's options with commas between them. One that holds a comma or a quote is written in quotes. */
export function optionsSpelling(type: FieldType): Spelling<Field['options']> {
  const readOne = (text: string): string | number | boolean => {
    const value = type === 'text' && !text.startsWith('"') ? text : readAny(text);
    return value === undefined || typeof value === 'object' ? text : value;
  };
  const isPlain = (option: unknown): boolean =>
    /^[^,"\s]([^,"\n]*[^,"\s])?$/.test(`${option}`) && readOne(`${option}`) === option;
  return {
    read(text) {
      const options = text.match(/"(?:[^"\\]|\\.)*"|[^,\s][^,]*/g)?.map((option) => readOne(option.trim()));
      return options && [...new Set(options)];
    },
    show: (options = []) => options.map((option) => (isPlain(option) ? option : stringifyJson(option))).join(', '),
  };
}
