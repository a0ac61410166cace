import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { compileFlow, eventsOf, runScript } from '../index.ts';
import { rehearse } from '../testing/rehearse.ts';

const BROKEN = '{{= 1 / input.n }}';
const ERROR = "Couldn't work out {{= 1 / input.n }}: in 1 ÷ n, nothing can be divided by zero (n is the number 0).";
const input = { n: 0, text: 'a "b"/c' };
const eventsIn = (flow, script) => runScript(compileFlow(flow), { input, ...script });

test('a counter ends a loop', () => {
  const flow = sketch(
    { first: { type: 'set', values: { page: 0 } }, next: { type: 'set', values: { page: '{{= stm.page + 1 }}' } } },
    { 'first>next': {}, 'next>next': 'stm.page < 3' },
  );
  expect(rehearse(flow, {})).toMatchObject({ status: 'completed', stm: { page: 3 } });
});

test('a Set clears the key of a missing formula, and fails at an error with all its keys cleared', () => {
  const setting = (b) => rehearse(sketch({ keep: { type: 'set', values: { a: 1, b } } }), { input });
  expect(setting('{{= input.gone + 1 }}').stm).toEqual({ a: 1 });
  expect(setting(BROKEN).stm).toEqual({});
  expect(setting(BROKEN).steps).toMatchObject([{ status: 'failed', result: { error: ERROR } }]);
});

test('a formula is escaped for where it lands, keeps its type alone, and is never sent blank', () => {
  const post = (args) =>
    rehearse(sketch({ post: { type: 'action', tool: 'http', args } }), { input, replies: { post: [{ result: 1 }] } })
      .steps[0];
  expect(
    post({ url: 'https://shop.example/{{= upper(input.text) }}', body: '{"a": "{{= input.text + \'!\' }}"}' }).args,
  ).toEqual({
    url: 'https://shop.example/A%20%22B%22%2FC',
    body: '{"a": "a \\"b\\"/c!"}',
  });
  expect(post({ url: 'https://shop.example', body: '{{= {a: {n: input.n}} }}' }).args.body).toEqual({ a: { n: 0 } });
  expect(post({ url: 'https://shop.example/{{= input.gone }}' }).result.error).toContain("write coalesce(…, '')");
  expect(post({ url: BROKEN }).result.error).toBe(ERROR);
});

test('an End with an error in its message fails, and still gives its outcome', () => {
  const events = eventsIn(
    sketch(
      { asked: { type: 'trigger', kind: 'request' }, no: { type: 'end', outcome: 'deny', message: BROKEN } },
      { 'asked>no': {} },
    ),
  );
  expect(eventsOf(events, 'step-finished').at(-1)).toMatchObject({ status: 'failed', result: { error: ERROR } });
  expect(events.at(-1)).toMatchObject({ type: 'run-finished', outcome: 'deny' });
});

test.each(['greeting', 'instructions'])(
  "an error in a prompt's %s fails the turn, and the chat stays open",
  (field) => {
    const events = eventsIn(sketch({ ask: { type: 'prompt', [field]: BROKEN } }));
    expect(eventsOf(events, 'turn-failed')).toMatchObject([{ error: ERROR }]);
    expect(events.at(-1)).toMatchObject({ type: 'run-waiting', for: 'message' });
  },
);

test('now() is the time of the run', () => {
  const flow = sketch({ keep: { type: 'set', values: { at: '{{= now() }}' } } });
  expect(rehearse(flow, { now: '2027-03-27T12:00:00Z' }).stm).toEqual({ at: '2027-03-27T12:00:00Z' });
});
