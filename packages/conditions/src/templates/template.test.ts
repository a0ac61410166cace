import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchpadOf } from '../scope.ts';
import { scraps } from '../testing/arbitraries.ts';
import { Failure } from '../values.ts';
import { compileTemplate } from './template.ts';

const scope = {
  input: { count: 0, tags: ['a'], nothing: null, sly: '{{input.count}} $&', 'two words': 2 },
  previous: new Failure('no route to host'),
  stm: scratchpadOf({ order: { id: 7 }, 'send-mail': 'sent' }),
};
const fill = (text) => compileTemplate(text).fill(scope);

test.each([
  ['{{input.count}}', 0],
  ['{{ order }}', { id: 7 }],
  ['{{input.nothing}}', null],
  [' {{input.count}}', ' 0'],
  ['{{stm.order.id}}{{order.id}}', '77'],
  ['{{input.tags}} and {{input.tags[0]}}', '["a"] and a'],
  ["{{send-mail}} {{input['two words']}}", 'sent 2'],
  ['Said: {{input.sly}}', 'Said: {{input.count}} $&'],
  ['{"a":{{{order.id}}}} {{not a path}} {{', '{"a":{7}} {{not a path}} {{'],
  ['{{previous.error}}', 'no route to host'],
  ['', ''],
])('%s gives %j', (text, value) => {
  expect(fill(text)).toEqual({ value, missing: [] });
});

test('a missing value is blank and reported, and so is a failure', () => {
  const { value, missing } = fill('[{{gone}}|{{input.note ?}}|{{previous}}|{{constructor}}]');
  expect(value).toBe('[|||]');
  expect(missing.map(({ source, optional }) => [source, optional])).toEqual([
    ['{{gone}}', false],
    ['{{input.note ?}}', true],
    ['{{previous}}', false],
    ['{{constructor}}', false],
  ]);
  expect(fill('{{gone}}').value).toBeUndefined();
});

test.each(['{', '{{ ', '{{a.', "{{a['", '{{a["\\', '{{a?'])('a megabyte of %s is plain text', (piece) => {
  expect(compileTemplate(piece.repeat(1_000_000 / piece.length)).placeholders).toEqual([]);
});

test('the parts of any text put together are that text', () => {
  const property = fc.property(scraps, scraps, (before, after) => {
    const text = `${before}{{order}}${after}`;
    const { parts, fill: fillIn } = compileTemplate(text);
    expect(parts.map((part) => part.source ?? part).join('')).toBe(text);
    expect(fillIn(scope).value).toBeDefined();
  });
  fc.assert(property, { seed: 6, numRuns: 3000 });
});
