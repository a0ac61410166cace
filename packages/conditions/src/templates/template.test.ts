import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchpadOf } from '../scope.ts';
import { scraps } from '../testing/arbitraries.ts';
import { Failure } from '../values.ts';
import { placeholdersOf } from './placeholders.ts';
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
  ['{{= input.count + 1 }}', 1],
  ['{{={a: {b: input.count}}}}', { a: { b: 0 } }],
  ["{{= '}}' + '{{order}}' }} {{order.id}}", '}}{{order}} 7'],
  ['{"n":{{= len(input.tags) }}}', '{"n":1}'],
  ['{{= 1 + 1', '{{= 1 + 1'],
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

test('a formula that is missing is reported, and one with an error says which and why', () => {
  expect(fill('a {{= input.gone + 1 }}')).toMatchObject({ value: 'a ', missing: [{ optional: false }] });
  expect(fill('a {{= previous }}').error).toBe(
    'Couldn\'t work out {{= previous }}: the previous result comes from a step that failed: "no route to host".',
  );
  expect(fill('{{= 1 + }} b').error).toContain('Expected a value after "+"');
});

test.each(['{{= ', "{{='}}", "{{=\\'}}", '{{={}}', '{{="\'}}'])('a megabyte of %s is scanned once', (piece) => {
  expect(placeholdersOf(piece.repeat(1_000_000 / piece.length)).length).toBeLessThanOrEqual(1_000_000 / piece.length);
});

test.each(['{', '{{ ', '{{a.', "{{a['", '{{a["\\', '{{a?'])('a megabyte of %s is plain text', (piece) => {
  expect(compileTemplate(piece.repeat(1_000_000 / piece.length)).placeholders).toEqual([]);
});

test('the parts of any text put together are that text', () => {
  const property = fc.property(scraps, scraps, (before, after) => {
    const text = `${before}{{order}}${after}`;
    const { parts, fill: fillIn } = compileTemplate(text);
    expect(parts.map((part) => part.source ?? part).join('')).toBe(text);
    const { value, error } = fillIn(scope);
    expect(text.includes('{{=') ? (value ?? error) : value).toBeDefined();
  });
  fc.assert(property, { seed: 6, numRuns: 3000 });
});
