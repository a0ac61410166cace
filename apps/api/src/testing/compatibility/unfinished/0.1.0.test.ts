import { afterAll, expect, test } from 'vitest';
import { goOnFrom } from './go-on.ts';

const { admin, outside, runs, sent, watch, decide, close } = await goOnFrom('0.1.0');
afterAll(close);

const ran = ({ steps }) => steps.map(({ step }) => step);

test('an approval goes to the review that asked', async () => {
  await decide('twoReviews', 'small');
  expect((await decide('twoReviews', 'big', 'denied')).outcome).toBe('deny');
  expect([sent('paySmall').length, sent('payBig').length]).toEqual([1, 0]);
});

test("a condition stays as it was decided, and later steps go by today's rules", async () => {
  expect(await decide('unseenValue', 'routine')).toMatchObject({ status: 'completed', failures: 0 });
  expect(sent('alarm')).toEqual([]);
  expect(sent('file').map(({ body }) => body)).toEqual(['{"risk":"high"}']);
});

test('what was written and sent stays so', async () => {
  const run = await decide('blankValue', 'told_ok');
  expect([ran(run), run.stm.note]).toEqual([['go', 'told', 'told_ok', 'after'], '']);
  expect([sent('told').length, sent('after').length]).toEqual([0, 1]);
});

test('a loop that had ended stays ended', async () => {
  const run = await decide('innerLoop', 'looped');
  expect(ran(run).filter((id) => id === 'inner')).toHaveLength(3);
  expect(sent('looped_on')).toHaveLength(1);
});

test('a review inside a called flow goes on', async () => {
  expect(await decide('calledFlow', 'call/sign')).toMatchObject({ status: 'completed', result: { signed: true } });
});

test('a chat that went two ways goes on', async () => {
  const { status, messages } = await outside.say(admin, runs.twoWays, 'Thanks');
  expect(status).toBe('ended');
  expect(messages.slice(0, 5).map(({ text }) => text)).toEqual([
    'Which order?',
    'Order 7',
    'Found it.',
    'That one is special.',
    'Thanks',
  ]);
  expect(messages.slice(5)).toContainEqual({ role: 'assistant', text: 'Goodbye.' });
});

test('a chat keeps what was said, and its next correction looks up the new value', async () => {
  const { messages } = await outside.say(admin, runs.corrected, 'No, order 3');
  expect(messages.slice(4).map(({ text }) => text)).toEqual([
    'Order 1 has left.',
    'No, order 2',
    'Order 1 has left.',
    'No, order 3',
    'Order 3 has left.',
  ]);
  expect(sent('lookup').map(({ body }) => body)).toEqual(['{"order":"3"}']);
});

test('a call that had timed out is not sent again', async () => {
  expect(await decide('timedOut', 'retry')).toMatchObject({ status: 'waiting', failures: 2 });
  expect(sent('hanging_slow')).toEqual([]);
});

test('a model that was being asked is asked again', async () => {
  expect(ran(await watch('asking').atRest())).toEqual(['before', 'hanging', 'after']);
});

test('a call that is safe to repeat keeps the key that it was first sent with', async () => {
  expect(await watch('sendingSafely').atRest()).toMatchObject({ status: 'completed', failures: 0 });
  expect(sent('hanging_safe').map(({ headers }) => headers['idempotency-key'])).toEqual([`${runs.sendingSafely}-c1`]);
});

test('any other call is not sent again, by its Failure loop either', async () => {
  expect(await watch('sendingOnce').atRest()).toMatchObject({ status: 'completed', failures: 3 });
  expect(sent('hanging_once')).toEqual([]);
});
