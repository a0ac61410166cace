import type { Fields } from '@signalbox/graph';
import { z } from 'zod';
import { flag, listOf, optionalText, text } from './dsl.ts';
import { constantOf, fieldOf, formulaOfData, inside, type Value } from './values.ts';

/** A field of the form that an app starts with. */
export const formFieldSchema = z.object({
  variable: text,
  label: optionalText.catch(''),
  type: optionalText,
  required: flag,
  options: listOf(text),
  default: z.json().optional(),
  max_length: z.unknown().optional(),
});
type FormField = z.infer<typeof formFieldSchema>;

const TYPES = new Map([
  ['number', 'number'],
  ['checkbox', 'boolean'],
  ['file', 'file'],
  ['file-list', 'array[file]'],
  ['json_object', 'object'],
]);

export const INPUTS_OF_A_CHAT =
  'A chat takes its inputs from the call that starts it. The public chat page shows no form for them.';

export function inputsOf(form: FormField[]): { fields: Fields; values: Record<string, Value>; differences: string[] } {
  const inputs = form.map((field) => {
    const { variable: name, label, required, options } = field;
    const type = TYPES.get(field.type) ?? 'string';
    const { formula } = inside({ formula: 'input', type: 'object' }, [name]);
    const hasDefault = !required && field.default !== undefined && field.default !== '' && !type.includes('file');
    const value: Value = hasDefault
      ? { formula: `coalesce(${formula}, ${formulaOfData(constantOf(type, field.default))})`, type }
      : { formula, type, none: required ? undefined : 'missing' };
    const declared = {
      ...fieldOf(type),
      ...(required && { required }),
      ...(field.type === 'select' && options.length > 0 && { options }),
      ...(label && label !== name && { description: label }),
    };
    return { name, value, declared };
  });
  const hasLimits = form.some(
    ({ type, max_length }) => /file/.test(type) || (max_length && /text|paragraph/.test(type)),
  );
  return {
    fields: Object.fromEntries(inputs.map(({ name, declared }) => [name, declared])),
    values: Object.fromEntries(inputs.map(({ name, value }) => [name, value])),
    differences: hasLimits ? ["Its inputs are not held to Dify's limits on lengths and kinds of file."] : [],
  };
}
