import { expect, test } from 'vitest';
import { z } from 'zod';
import { breakingChanges } from './breaking-changes.ts';
import { breakingChangesOfApi } from './openapi-changes.ts';

const text = z.string();
const of = (a, rest = {}) => z.object({ a, ...rest });

test.each([
  ['takes', of(text), of(text, { b: text.optional() }), []],
  ['takes', of(text.max(5)), of(text.max(9).nullish()), []],
  ['takes', of(z.enum(['x'])), of(text), []],
  ['takes', of(text), of(text, { b: text }), ['$.b is now required']],
  ['takes', of(text.max(9)), of(text.max(5)), ['$.a has a stricter maxLength']],
  ['takes', of(z.number()), of(z.int()), ['$.a may no longer be number']],
  ['takes', of(text), of(z.enum(['x'])), ['$.a can no longer be any string']],
  ['gives', of(z.enum(['x']).nullable()), of(z.enum(['x', 'y']), { b: text }), []],
  ['gives', of(z.enum(['x', 'y'])), of(z.enum(['x', 'z'])), ['$.a can no longer be "y"']],
  ['gives', of(text), of(z.number()), ['$.a may now be number']],
  ['gives', of(text), of(text.nullable()), ['$.a may now be null']],
  ['gives', of(text), of(text.optional()), ['$.a is now optional']],
  ['gives', of(z.array(of(text)).nullable()), of(z.array(z.object({})).nullable()), ['$.a[].a is gone']],
])('a change to what Signalbox %s is judged rightly (%#)', (direction, before, after, changes) => {
  expect(breakingChanges(z.toJSONSchema(before), z.toJSONSchema(after), direction, '$')).toEqual(changes);
});

test('a route breaks when it goes, loses an answer, or asks for more', () => {
  const api = (path: string, operation = {}) => ({
    paths: { [path]: { get: { responses: { 200: {} }, ...operation } } },
  });
  const changes = (...args) => breakingChangesOfApi(api('/a/{id}'), api(...args));
  const page = { name: 'page', in: 'query', schema: {} };
  expect(changes('/a/{runId}', { parameters: [page], summary: 'Other words' })).toEqual([]);
  expect(changes('/b')).toEqual(['GET /a/{} is gone']);
  expect(changes('/a/{id}', { responses: { 201: {} } })).toEqual(['GET /a/{}: answer.200 is gone']);
  expect(changes('/a/{id}', { parameters: [{ ...page, required: true }] })).toEqual([
    'GET /a/{}: request.page is now required',
  ]);
  expect(changes('/a/{id}', { security: [{ 'api-key': [] }] })).toContain('GET /a/{}: request.key is now required');
});
