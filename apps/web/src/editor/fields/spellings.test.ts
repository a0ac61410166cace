import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ANY_VALUE, optionsSpelling } from './spellings.ts';

test.each([
  ['12.5', 12.5],
  ['true', true],
  ['"12"', '12'],
  ['007', '007'],
  ['12345678901234567890', '12345678901234567890'],
  ['{{input.amount}}', '{{input.amount}}'],
  ['{"to": "{{phone}}"}', { to: '{{phone}}' }],
  ['', undefined],
])('%s is read as %j', (text, value) => {
  expect(ANY_VALUE.read(text)).toEqual(value);
});

test('text that looks like another kind of value stays text', () => {
  const texts = fc.oneof(fc.string({ minLength: 1 }), fc.json());
  fc.assert(
    fc.property(texts, (text) => ANY_VALUE.read(ANY_VALUE.show(text)) === text),
    { seed: 1 },
  );
});

test('options follow the type of their field', () => {
  expect(optionsSpelling('text').read('basic, 2 seats,3, ')).toEqual(['basic', '2 seats', '3']);
  expect(optionsSpelling('number').read('1, 2.5')).toEqual([1, 2.5]);
});

test('any options come back as they were', () => {
  const options = fc.uniqueArray(fc.string(), { minLength: 1 });
  fc.assert(
    fc.property(fc.constantFrom('text', 'list'), options, (type, given) => {
      const { read, show } = optionsSpelling(type);
      expect(read(show(given))).toEqual(given);
    }),
    { seed: 1 },
  );
});
