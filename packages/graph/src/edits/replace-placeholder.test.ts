import { expect, test } from 'vitest';
import type { Flow } from '../document/flow.ts';
import { applyEdits } from './apply.ts';
import { type Replacement, replacePlaceholder, unwrittenCode } from './replace-placeholder.ts';

const kept = {
  id: 'a',
  name: 'Total',
  parent: 'each',
  fields: { n: { type: 'number' } },
  output: 'sum',
  onFailure: 'stop',
};
const [inputs, retry] = [{ lines: '{{input.lines}}' }, { attempts: 2 }];
const flow = {
  formatVersion: 1,
  name: 'Imported',
  steps: [{ ...kept, type: 'placeholder', reason: 'Python.', language: 'python', source: 'pass', inputs, retry }],
  connections: [{ id: 'on', from: 'a', to: 'b' }],
} as Flow;
const replaced = (given: Flow, replacement: Replacement) =>
  applyEdits(given, replacePlaceholder(given, 'a', replacement));

test('a replacement keeps the wiring, and nothing that its type has no use for', () => {
  expect(replaced(flow, { code: 'main' })).toStrictEqual({
    ...flow,
    steps: [{ ...kept, type: 'code', language: 'javascript', code: 'main', inputs }],
  });
  expect(replaced(flow, { tool: 'http' }).steps).toStrictEqual([
    { ...kept, type: 'action', tool: 'http', args: inputs, retry },
  ]);
});

test('a step that someone has replaced already is left alone', () => {
  const first = replaced(flow, { tool: 'http' });
  expect(replaced(first, { code: 'main' })).toBe(first);
});

test('the source stays a comment whatever ends its lines, and the code fails until it is written', () => {
  const code = unwrittenCode('def main():\r\n  */ a\r) b\u2028) c\u2029) d\n');
  expect(code).toContain('// def main():\n//   */ a\n');
  expect(new Function(`${code}; return main`)()).toThrow('not written yet');
});
