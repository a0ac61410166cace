import { type CompiledFormula, compileFormula, type Worked } from '../formula.ts';
import { readPath, textOf } from '../scope.ts';
import { NO_KEYS, type OwnKeys, resolvePath } from '../syntax/path.ts';
import { Failure, type Json, type Scope } from '../values.ts';
import { type Placeholder, placeholdersOf } from './placeholders.ts';

export interface Filled {
  /** A lone placeholder keeps its value's type, and is undefined if that is missing. */
  value: Json | undefined;
  /** Optional ones too. */
  missing: Placeholder[];
  /** Of the first formula that has one, as a sentence. There is then no value. */
  error?: string;
}

export interface Template {
  placeholders: Placeholder[];
  parts: (string | Placeholder)[];
  /** `onPart` is given each part's value before they are put together, and may throw to stop that. */
  fill(scope: Scope, onPart?: (value: Json | undefined) => void): Filled;
}

export function compileTemplate(text: string, ownKeys = NO_KEYS): Template {
  const placeholders = placeholdersOf(text);
  const parts = [
    ...placeholders.flatMap((placeholder, at) => [
      text.slice(placeholders[at - 1]?.end, placeholder.start),
      placeholder,
    ]),
    text.slice(placeholders.at(-1)?.end),
  ].filter((part) => part !== '');
  const readers = parts.map((part) => readerOf(part, ownKeys));

  const fill: Template['fill'] = (scope, onPart) => {
    const missing: Placeholder[] = [];
    const values: (Json | undefined)[] = [];
    for (const read of readers) {
      const { value, error } = read(scope);
      const part = parts[values.length] as Placeholder;
      if (error !== undefined) return { value: undefined, missing, error: errorIn(part, error) };
      if (value === undefined) missing.push(part);
      onPart?.(value);
      values.push(value);
    }
    return { value: values.length === 1 ? values[0] : values.map(textOf).join(''), missing };
  };
  return { placeholders, parts, fill };
}

function readerOf(part: string | Placeholder, ownKeys: OwnKeys): CompiledFormula {
  if (typeof part === 'string') return () => ({ value: part });
  if (!part.path) return compileFormula(part.formula);
  const path = resolvePath(part.path, ownKeys);
  return (scope): Worked => {
    const value = readPath(scope, path);
    // A failure never passes for an answer: here it is missing.
    return { value: value instanceof Failure ? undefined : value };
  };
}

const SHOWN_CHARACTERS = 80;

function errorIn({ source }: Placeholder, error: string): string {
  const shown = source.length > SHOWN_CHARACTERS ? `${[...source].slice(0, SHOWN_CHARACTERS).join('')}…}}` : source;
  return `Couldn't work out ${shown}: ${error.replace(/(?<![.?])$/, '.')}`;
}
