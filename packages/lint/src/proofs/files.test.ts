import type { Flow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { sketch } from '../testing/sketch.ts';
import { generateTests } from './generate-tests.ts';

const wires = {
  'a>b': 'stm.a.total > 5 and input.doc.size > 5000',
  'a>c': "stm.a.total < 1 and input.doc.type == 'image/png'",
};
const fields = { total: { type: 'number', required: true } } as const;

test.each<[string, Flow['inputs']]>([
  ['required', { doc: { type: 'file', required: true } }],
  ['optional', { doc: { type: 'file' } }],
  ['undeclared', undefined],
])('tests are generated with a stand-in for a file that is %s', (_, inputs) => {
  const { tests, unreached } = generateTests(
    sketch({ a: { files: '{{input.doc}}', fields }, b: {}, c: {} }, wires, { inputs }),
  );
  expect(unreached).toEqual([]);
  for (const { input } of tests)
    expect(input).toEqual({ doc: { name: expect.any(String), type: expect.any(String), size: expect.any(Number) } });
});
