import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { checking, fixed, found } from '../testing/sketch.ts';

const http = { type: 'action', tool: 'http', args: { url: 'https://example.com' } };

test.each([
  ['stm.a.status == 404', 'stm.a.errorStatus == 404'],
  ['500 <= previous.status', '500 <= previous.errorStatus'],
  ['stm.a.status not in [404, 410]', 'stm.a.errorStatus not in [404, 410]'],
])('%s becomes %s', (check, right) => {
  const flow = fixed('error-status', checking(check, http));
  expect([flow.connections[0].when.expression, lintFlow(flow)]).toEqual([right, []]);
});

test.each([
  ['stm.a.status == 200', http],
  ['stm.a.status < 400', http],
  ['stm.a.body.status == 404', http],
  ['stm.a.status == 404', { type: 'action', tool: 'shop.look' }],
])('%s is left alone', (check, step) => {
  expect(found('error-status', checking(check, step))).toEqual([]);
});
