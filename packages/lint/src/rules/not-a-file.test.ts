import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { checking, found, sketch } from '../testing/sketch.ts';

const inputs = {
  doc: { type: 'file' },
  scans: { type: 'list', items: { type: 'file' } },
  url: { type: 'text' },
} as const;

test('only what can be a file or a list of files is shown to a model', () => {
  const files = [
    '{{input.doc}}',
    '{{input.scans}}',
    '',
    '{{input.url}}',
    'invoice.pdf',
    '{{input.doc}} {{input.doc}}',
    '{{input.doc.name}}',
  ];
  const places = found('not-a-file', sketch({ a: { files } }, {}, { inputs })).map(({ place }) => place?.[1]);
  expect(places).toEqual([3, 4, 5, 6]);
});

test("a file's name, type and size are known to conditions", () => {
  const rulesOf = (when: string) => lintFlow(checking(when, {}, { inputs })).map(({ rule }) => rule);
  expect(rulesOf("input.doc.size > 10 and input.scans[0].type == 'image/png'")).toEqual([]);
  expect(rulesOf('input.doc.name > 10')).toEqual(['type-mismatch']);
  expect(rulesOf('input.doc.pages > 10')).toEqual(['unknown-key']);
});
