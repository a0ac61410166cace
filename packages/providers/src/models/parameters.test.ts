import { expect, it } from 'vitest';
import { parametersOf } from './parameters.ts';

it('gives OpenAI a schema that it takes, with every argument still in it', () => {
  const text = { type: 'string' };
  expect(parametersOf({ type: 'object' })).toEqual({ type: 'object', properties: {} });
  expect(
    parametersOf({
      type: 'object',
      properties: { tags: { anyOf: [{ type: 'array' }, text] }, names: { type: 'array', items: text } },
      oneOf: [{ properties: { id: text }, required: ['id'] }, { properties: { email: text } }],
    }),
  ).toEqual({
    type: 'object',
    properties: {
      id: text,
      email: text,
      tags: { anyOf: [{ type: 'array', items: {} }, text] },
      names: { type: 'array', items: text },
    },
  });
});
