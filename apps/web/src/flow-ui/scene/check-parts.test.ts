import { expect, test } from 'vitest';
import { partsOfCheck } from './check-parts.ts';

test.each([
  ['order.amount is over 500', ['order.amount', ' is over 500']],
  ['tier is "pro" and amount is at most 20', ['tier is "pro"', ' and amount', ' is at most 20']],
  ['the previous result contains "this or that is it"', ['the previous result', ' contains "this or that is it"']],
  ['n is 1', undefined],
  ['No check yet', undefined],
])('%s', (text, parts) => expect(partsOfCheck(text)).toEqual(parts));
