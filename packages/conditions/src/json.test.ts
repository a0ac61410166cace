import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson, parseJsonOrThrow, stringifyJson } from './json.ts';

test.each([
  ['9007199254740991', 9007199254740991],
  ['-9007199254740991', -9007199254740991],
  ['9007199254740992', '9007199254740992'],
  ['-9007199254740993', '-9007199254740993'],
  ['1234567890123456789.0', '1234567890123456789'],
  ['1.234567890123456789e18', '1.234567890123456789e18'],
  ['1e400', '1e400'],
  ['-1E+400', '-1E+400'],
  ['6.02e23', 6.02e23],
  ['1.7976931348623157e308', Number.MAX_VALUE],
  ['0.12345678901234567890123', 0.12345678901234568],
])('%s is read as %j', (literal, value) => {
  expect(parseJson(literal)).toBe(value);
  expect(parseJson(`{"a": [1, ${literal}], "b":${literal}}`)).toEqual({ a: [1, value], b: value });
});

test('digits inside text are left alone', () => {
  const value = { '12345678901234567890': 'a "12345678901234567890" \\', next: '1e400' };
  expect(parseJson(JSON.stringify(value))).toEqual(value);
});

test('__proto__ stays an ordinary key', () => {
  expect(JSON.stringify(parseJson('{"__proto__":12345678901234567890}'))).toBe('{"__proto__":"12345678901234567890"}');
});

test.each(['{12345678901234567890: 1}', '012345678901234567890', ''])('%j is not JSON', (text) => {
  expect(parseJson(text)).toBeUndefined();
  expect(() => parseJsonOrThrow(text)).toThrow(SyntaxError);
});

test('what is written is read back the same', () => {
  const large = fc.double({ min: 2 ** 53, max: 1e22, noNaN: true });
  fc.assert(
    fc.property(fc.tuple(fc.jsonValue(), large), (value) => {
      expect(JSON.stringify(parseJson(stringifyJson(value)))).toBe(JSON.stringify(value));
    }),
    { seed: 1 },
  );
});
