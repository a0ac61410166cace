import type { JsonObject } from '@signalbox/conditions';
import type { AnswerTo, ExtractCall } from '@signalbox/engine';
import { declaredMembers, type Field, type FieldType } from '@signalbox/graph';
import type { Exchange } from './completion.ts';
import { objectIn, objectSchema, structuredPrompt } from './structured.ts';

const INSTRUCTIONS = `Read each field's value from what the user has said in the conversation. \
Where the user corrected a value, give the latest. Give null for a field that was not said; never guess.`;

const JSON_TYPES: Record<FieldType, string> = {
  text: 'string',
  number: 'number',
  boolean: 'boolean',
  list: 'array',
  object: 'object',
  file: 'object',
};

export function extractExchange(call: ExtractCall): Exchange<AnswerTo<'extract'>> {
  const fields = Object.entries(call.fields);
  return {
    prompt: structuredPrompt({
      name: 'extract',
      instructions: INSTRUCTIONS,
      material: { subject: { transcript: call.transcript } },
      schema: objectSchema(Object.fromEntries(fields.map(([name, field]) => [name, nullableSchemaOf(field)]))),
      strict: fields.every(([, { type }]) => type !== 'list' && type !== 'object'),
    }),
    read(reply) {
      const said = Object.entries(objectIn(reply));
      return { values: Object.fromEntries(said.filter(([name]) => Object.hasOwn(call.fields, name))) };
    },
  };
}

function nullableSchemaOf({ description, ...field }: Field): JsonObject {
  return { anyOf: [schemaOf(field), { type: 'null' }], ...(description && { description }) };
}

function schemaOf({ type, options, description, items, fields }: Field): JsonObject {
  const allowed: JsonObject = options?.length ? { enum: options } : {};
  const members = type === 'object' ? [...declaredMembers(fields)] : [];
  return {
    type: JSON_TYPES[type],
    ...(type === 'list' ? { items: { ...(items && schemaOf(items)), ...allowed } } : allowed),
    ...(members.length > 0 && {
      properties: Object.fromEntries(members.map(([name, member]) => [name, schemaOf(member)])),
      required: members.flatMap(([name, { required }]) => (required ? name : [])),
    }),
    ...(description && { description }),
  };
}
