import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPath } from '../scope.ts';
import { compilePath } from './read.ts';

const keys = fc.constantFrom('a', 'length', 'constructor', '__proto__', '0', 0);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 'text', 0),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.array(fc.tuple(keys, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
  ),
}));

test('the quick ways to read the input agree with the general one', () => {
  const property = fc.property(value, fc.array(keys, { maxLength: 3 }), (input, chosen) => {
    const scope = { input, previous: undefined, stm: new Map() };
    const path = { root: 'input', keys: chosen };
    expect(compilePath(path)(scope)).toBe(readPath(scope, path));
  });
  fc.assert(property, { seed: 12, numRuns: 2000 });
});
