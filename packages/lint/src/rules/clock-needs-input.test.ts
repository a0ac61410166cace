import { expect, test } from 'vitest';
import { fixed, found, sketch } from '../testing/sketch.ts';

const inputs = { 'shop.id': { type: 'text', required: true }, note: { type: 'text' } };
const startedBy = (kind) => sketch({ go: { type: 'trigger', kind, cron: '@daily' }, work: {} }, {}, { inputs });

test('a clock is reported while an input is required', () => {
  const flow = startedBy('schedule');
  expect(found('clock-needs-input', flow)).toMatchObject([{ at: 'go', message: expect.stringMatching(/shop\.id\.$/) }]);
  expect(found('clock-needs-input', fixed('clock-needs-input', flow))).toEqual([]);
});

test('a webhook, which can give it, is not', () => {
  expect(found('clock-needs-input', startedBy('webhook'))).toEqual([]);
});
