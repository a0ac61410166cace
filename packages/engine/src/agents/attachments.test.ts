import { SAMPLE_FILE } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { rehearse } from '../testing/rehearse.ts';

const doc = { id: `file_${'a'.repeat(32)}`, name: 'a.png', type: 'image/png', size: 5 };

function run(step: object, input: object) {
  const { events, stm } = rehearse(sketch({ a: step }), { input, replies: { a: ['Done'] } });
  const calls = events.flatMap((event) => (event.type === 'call-made' ? event.call : []));
  return { files: calls.map(({ messages }) => messages[0].files), result: stm.a };
}

test.each(['task', 'subagent'])("a %s's files go with its first message, each once", (type) => {
  const files = ['{{input.doc}}', '{{input.scans}}', '{{input.other?}}', ''];
  expect(run({ type, files }, { doc, scans: [doc, SAMPLE_FILE] }).files).toEqual([[doc, SAMPLE_FILE]]);
});

test.each([
  [{}, 'No value for {{input.doc}}, so the model was not asked.'],
  [{ doc: 'a.pdf' }, '{{input.doc}} is among the files of'],
  [{ doc: [doc, { name: 'b' }] }, 'but gives an object'],
])('with %j the model is not asked', (input, error) => {
  expect(run({ files: '{{input.doc}}' }, input)).toEqual({
    files: [],
    result: { error: expect.stringContaining(error) },
  });
});

test('a declared file takes a stand-in, and nothing less', () => {
  const flow = sketch({ a: {} }, {}, { inputs: { doc: { type: 'file', required: true } } });
  expect(rehearse(flow, { input: { doc: SAMPLE_FILE } }).status).toBe('completed');
  expect(() => rehearse(flow, { input: { doc: 'a.pdf' } })).toThrow('"doc" must be a file, but is text');
});
