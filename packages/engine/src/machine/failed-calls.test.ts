import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { play } from '../scripts/play.ts';

const DOWN = { error: 'Down' };
const LOST = { error: 'No reply', outcomeUnknown: true };
const send = (args = { to: 'Ada' }) => ({ type: 'action', tool: 'http', args });

/** What each tool call of the run repeats. */
function repeatsIn(flow, answers) {
  const events = play(compileFlow(flow), {
    start: { type: 'run-started', start: flow.steps[0].id, input: {}, chat: false },
    answer: () => ({ answer: answers.shift(), delayMs: 0 }),
    message: () => undefined,
  });
  return eventsOf(events, 'call-made').flatMap(({ call }) => (call.kind === 'tool' ? [call.repeats] : []));
}

test('a loop repeats a failed call until it succeeds, and the next is a new request', () => {
  const again = { call: 'a@1.tool.1', outcomeUnknown: false };
  const flow = sketch({ a: send() }, { 'a>a': { maxRepeats: 3 } });
  expect(repeatsIn(flow, [DOWN, DOWN, { result: 1 }, DOWN])).toEqual([undefined, again, again, undefined]);
});

test('an unknown outcome counts for every step, and outlasts a later failure', () => {
  const again = { call: 'a@1.tool.1', outcomeUnknown: true };
  const flow = sketch({ a: send(), b: send(), other: send({ to: 'Bo' }), c: send() });
  expect(repeatsIn(flow, [LOST, DOWN, DOWN, DOWN])).toEqual([undefined, again, undefined, again]);
  expect(repeatsIn(flow, [DOWN, DOWN, DOWN, DOWN])).toEqual([undefined, undefined, undefined, undefined]);
});

test('an agent repeats a call though it reorders the arguments or asks for more time', () => {
  const use = (args) => ({ toolUses: [{ id: 'use', tool: 'http', args }] });
  const answers = [use({ url: 'u', body: 1 }), LOST, use({ timeout: 90, body: 1, url: 'u' }), LOST, { text: 'Sorry' }];
  expect(repeatsIn(sketch({ a: {} }), answers)).toEqual([undefined, { call: 'a@1.tool.1', outcomeUnknown: true }]);
});
