import { expect, test } from 'vitest';
import type { Flow } from '../document/flow.ts';
import { applyEdits } from './apply.ts';
import { renameField } from './rename-field.ts';

test("a review's field is renamed where it is declared, read, answered and expected", () => {
  const withField = (name: string): Flow => ({
    formatVersion: 1,
    name: 'Check',
    steps: [
      { id: 'check', type: 'review', fields: { [name]: { type: 'number', default: `{{check.values.${name}?}}` } } },
      { id: 'say', type: 'end', message: `{{check.values.${name}}} {{check.total}}` },
    ],
    tests: [
      {
        name: 'Corrected',
        reviews: { check: ['timeout', { decision: 'approved', values: { [name]: 1 } }] },
        expect: { stm: { check: { values: { [name]: 1 } } } },
      },
    ],
  });
  const flow = withField('total');
  expect(applyEdits(flow, renameField(flow, 'check', 'total', 'sum'))).toEqual(withField('sum'));
});
