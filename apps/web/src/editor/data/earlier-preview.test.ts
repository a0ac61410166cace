import { expect, test } from 'vitest';
import { traceOf } from '../../flow-ui/runs/trace.ts';
import { stillCandidates } from './earlier-preview.ts';

const startedWith = (given) => ({ ...traceOf([]), start: { type: 'run-started', start: 'first', given } });

test('a run of the first step alone gives way to the preview before it', () => {
  const ids = ['newer', 'older'];
  expect(stillCandidates(ids, startedWith({ stm: [], earlier: [] }))).toEqual(['older']);
  expect(stillCandidates(ids, startedWith(undefined))).toBe(ids);
  expect(stillCandidates(ids, undefined)).toBe(ids);
});
