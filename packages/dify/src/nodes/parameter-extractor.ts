import { z } from 'zod';
import { joined } from '../conditions.ts';
import { flag, listOf, optionalText, selector, text } from '../dsl.ts';
import { ONWARD } from '../graph.ts';
import type { Converter } from '../node-context.ts';
import { template, textSlot } from '../texts.ts';
import { CannotConvert, fieldOf, formulaOfData, stm, typeNamed, zeroOf } from '../values.ts';
import { addTask, askingSchema, filesToSee, historyOf } from './tasks.ts';

const extractorSchema = askingSchema.extend({
  query: selector,
  instruction: optionalText,
  parameters: listOf(
    z.object({
      name: text,
      type: text.transform(typeNamed),
      description: optionalText,
      required: flag,
      options: listOf(text),
    }),
  ),
});

/** No field is required of the model: Dify goes on without one, gives its type's empty value, and tells of no success. */
export const parameterExtractor: Converter = (node) => {
  const settings = node.settings(extractorSchema);
  const { parameters } = settings;
  if (parameters.length === 0) throw new CannotConvert('It has no parameters.');
  const fields = parameters.map(({ name, type, description, required, options }) => [
    name,
    {
      ...fieldOf(type),
      description: `${description}${required ? ' (Give it if you can.)' : ''}`.trim() || undefined,
      options: type === 'string' && options.length > 0 ? options : undefined,
    },
  ]);
  const id = addTask(node, {
    model: settings.model,
    paragraphs: [
      'Extract the fields from the text.',
      template(settings.instruction, node),
      historyOf(settings, node),
      `Text:\n${textSlot(node.read(settings.query), node)}`,
    ],
    files: filesToSee(settings, node),
    fields: Object.fromEntries(fields),
  });
  node.differs(
    "Its prompt is not Dify's own. A reply that doesn't fit the types fails the step, where Dify gives empty values.",
  );
  const hasAll = joined(
    'and',
    parameters.map(({ name }) => `exists(${stm(id, ...name.split('.'))})`),
  );
  const values = parameters.map(({ name, type }) => [
    name,
    { formula: `coalesce(${stm(id, ...name.split('.'))}, ${formulaOfData(zeroOf(type))})`, type },
  ]);
  return {
    entry: id,
    exits: [{ handle: ONWARD, from: id }],
    outputs: {
      ...Object.fromEntries(values),
      __is_success: { formula: `(1 if ${hasAll} else 0)`, type: 'number' },
      __reason: { formula: `(null if ${hasAll} else 'Invalid number of parameters')`, type: 'string', none: 'null' },
    },
  };
};
