import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { Run } from '../machine/run.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { rehearse } from '../testing/rehearse.ts';
import { LogMismatchError } from './mismatch.ts';

const pay = (tool) => ({ type: 'action', tool });
const steps = {
  go: { type: 'set' },
  big: { type: 'review' },
  small: { type: 'review' },
  payBig: pay('big'),
  paySmall: pay('small'),
};
const payments = { 'big>payBig': { exit: 'approved' }, 'small>paySmall': { exit: 'approved' } };
const flow = sketch(steps, { 'go>big': null, 'go>small': null, ...payments });

/** The log as it would be if calls were numbered. */
function numbered(events) {
  let text = JSON.stringify(events);
  for (const [place, { call }] of eventsOf(events, 'call-made').entries())
    text = text.replaceAll(call.id, `c${place + 1}`);
  return JSON.parse(text);
}

const startedBy = (events) => eventsOf(events, 'step-started').map(({ step }) => step);

test('an answer goes to the call that asked, in whatever order the calls are made again', () => {
  const swapped = sketch(steps, { 'go>small': null, 'go>big': null, ...payments });
  const run = Run.resume(compileFlow(swapped), numbered(rehearse(flow).events));
  const after = run.feed({ type: 'call-answered', call: 'c2', answer: { decision: 'approved' } });
  expect(startedBy(after)).toEqual(['paySmall']);
  expect(run.pendingCalls().map(({ id }) => id)).toEqual(['c1', 'paySmall@1.tool.1']);
});

test('a call that is under way keeps the arguments that it was sent with', () => {
  const sending = (amount) => compileFlow(sketch({ pay: { ...pay('pay'), args: { amount } } }));
  const start = { type: 'run-started', start: 'pay', input: {}, chat: false };
  const run = Run.resume(sending(2), [start, ...new Run(sending(1)).feed(start)]);
  const after = run.feed({ type: 'call-answered', call: 'pay@1.tool.1', answer: { result: 'Paid' } });
  expect(eventsOf(after, 'step-finished')).toMatchObject([{ args: { amount: 1 }, result: 'Paid' }]);
});

test('an Action that failed for a missing value stays failed, and calls nothing', () => {
  const needing = (to) =>
    sketch({ pay: { ...pay('pay'), args: { to } }, ask: { type: 'review' } }, { 'pay>ask': null });
  const run = Run.resume(compileFlow(needing('Ada')), rehearse(needing('{{input.to}}')).events);
  expect(run.pendingCalls().map(({ step }) => step)).toEqual(['ask']);
});

test.each([
  ['a way that is gone', sketch(steps, { 'go>big': null, ...payments }), '"go" went on to "small"'],
  [
    'another kind of call',
    sketch({ ...steps, small: pay('small') }, { 'go>big': null, 'go>small': null, ...payments }),
    '"small" would have made a call (tool)',
  ],
  [
    'a step that asks nothing',
    sketch({ ...steps, small: { type: 'set' } }, { 'go>big': null, 'go>small': null }),
    '"small" would have finished',
  ],
])('a log with %s stops the run, and names the step', (_, other, message) => {
  const resume = () => Run.resume(compileFlow(other), rehearse(flow).events);
  expect(resume).toThrow(LogMismatchError);
  expect(resume).toThrow(message);
});
