import { expect, test } from 'vitest';
import { withoutEchoes } from './echoes.ts';
import { lintFlow } from './lint-flow.ts';
import { proveFlow } from './proofs/index.ts';
import { checking } from './testing/sketch.ts';

test.each([
  ["'x' in stm.typo", ['unknown-key']],
  ["'##HI##' in stm.a", ['unknown-marker']],
  ["'x' in stm.a and 'x' not in stm.a", ['never-true']],
])('%s is told once', (expression, rules) => {
  const flow = checking(expression, { markers: ['##HIGH##', '##LOW##'] });
  expect(withoutEchoes([...lintFlow(flow), ...proveFlow(flow).problems]).map(({ rule }) => rule)).toEqual(rules);
});
