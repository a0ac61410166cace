import { expect, test } from 'vitest';
import { found, sketch } from '../testing/sketch.ts';

test("a file is refused at any depth of a model's fields, and allowed in a tool's", () => {
  const fields = { title: { type: 'text' }, scans: { type: 'list', items: { type: 'file' } } } as const;
  const flow = sketch({
    a: { fields },
    b: { type: 'prompt', extract: fields },
    c: { type: 'action', tool: 'http', fields },
  });
  expect(found('file-from-model', flow)).toMatchObject([
    { severity: 'error', at: 'a', place: ['fields', 'scans'] },
    { at: 'b', place: ['extract', 'scans'] },
  ]);
});
