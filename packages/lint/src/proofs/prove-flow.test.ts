import { compileFlow, pathOf, runScript, runTest } from '@signalbox/engine';
import { applyEdits } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { generateTests, proveFlow } from './index.ts';

const go = { type: 'trigger' };
const end = { type: 'end' };
const required = (type, options) => ({ type, required: true, options });
const inputs = {
  n: required('number'),
  m: required('number'),
  t: required('text'),
  tags: required('list', ['a', 'b']),
  on: { type: 'boolean' },
};
const marked = { markers: ['##HIGH##', '##MED##', '##LOW##'] };

/** A step with one way out for each condition, to `w0`, `w1` and so on. */
function fanning(first, conditions) {
  const steps = Object.fromEntries(conditions.map((_, place) => [`w${place}`, end]));
  return sketch({ first, ...steps }, Object.fromEntries(conditions.map((when, place) => [`first>w${place}`, when])), {
    inputs,
  });
}
const routing = (...conditions) => fanning({ type: 'route' }, [...conditions, { exit: 'otherwise' }]);
const found = (flow, findFlow) => proveFlow(flow, findFlow).problems.map(({ rule, at }) => `${rule} ${at}`);
const problem = (rule, flow) => proveFlow(flow).problems.find((each) => each.rule === rule);
const fixed = (rule, flow, choice = 0) => applyEdits(flow, problem(rule, flow).fixes[choice].edits);
const replayed = (rule, flow) => pathOf(runScript(compileFlow(flow), problem(rule, flow).witness));

describe('a condition alone', () => {
  test.each([
    'input.n >= 3 and input.n < 3',
    'input.n in [1, 2] and input.n > 2',
    'input.n > input.m and input.m > input.n',
    "input.n == '1'",
    "startsWith(input.t, 'ab') and startsWith(input.t, 'b')",
    "'irrelevant' in input.t and 'relevant' not in input.t",
    "lower(input.t) == 'Yes'",
    "'abc' in input.t and len(input.t) < 3",
    'len(input.t) > 1 and len(input.t) < 2',
    "'c' in input.tags",
    'input.on == null and exists(input.on)',
    'not exists(input.free) and input.free > 1',
    "input.free > 1 and input.free == 'a'",
  ])('%s never passes', (expression) => {
    expect(found(fanning(go, [expression]))).toEqual(['never-true first>w0']);
  });

  test.each(['input.n > 1 or input.n < 2', 'len(input.t) >= 0', 'exists(input.n)', 'input.on or not input.on'])(
    '%s always passes',
    (expression) => {
      expect(found(fanning(go, [expression]))).toEqual(['always-true first>w0']);
    },
  );

  test.each([
    'input.n > 0.1 and input.n < 0.2',
    'input.n > input.m and input.m > 7',
    'input.free > 1 or input.free <= 1',
    'input.on == true or input.on == false',
    "startsWith(input.t, 'ab') and endsWith(input.t, 'bc') and len(input.t) > 9",
    "matches(input.t, '^[A-Z]{2}-\\d+$')",
    'number(input.t) > 5',
    "'a' in input.tags and len(input.tags) > 2",
    "input.order.items[1].sku == 'x'",
  ])('%s may go either way, and gets a test that passes it', (expression) => {
    const flow = fanning(go, [expression]);
    expect(found(flow)).toEqual([]);
    expect(generateTests(flow)).toMatchObject({ tests: [{ expect: { ran: ['first', 'w0'] } }], unreached: [] });
  });
});

describe('along a path', () => {
  const inTurn = (first, between, second) =>
    sketch({ go, between, last: end }, { 'go>between': first, 'between>last': second }, { inputs });

  test('it names the earlier condition or the value that settles one', () => {
    expect(problem('never-true', inTurn('input.n > 9', {}, 'input.n < 3')).message).toContain('n is over 9');
    expect(
      problem('always-true', inTurn(null, { type: 'set', values: { mode: 'test' } }, "stm.mode == 'test'")).message,
    ).toContain('always "test"');
  });

  test('only the first dead connection of a line is reported, though all are impossible', () => {
    const flow = inTurn('input.n != input.n', {}, 'input.n < 3');
    expect(found(flow)).toEqual(['never-true go>between']);
    expect(proveFlow(flow).impossible).toEqual(['go>between', 'between>last']);
  });

  test('a check for a failure, and one with a repeat limit in a loop, do decide something', () => {
    expect(found(inTurn(null, {}, 'not exists(stm.between.error)'))).toEqual([]);
    expect(found(sketch({ a: {} }, { 'a>a': { when: { expression: 'exists(stm.a)' }, maxRepeats: 2 } }))).toEqual([]);
  });

  test('a claim must hold from every trigger', () => {
    const steps = { go, hook: go, mid: { type: 'join' }, last: end };
    const flow = (fromHook) =>
      sketch(steps, { 'go>mid': 'input.n > 9', 'hook>mid': fromHook, 'mid>last': 'input.n < 3' }, { inputs });
    expect(found(flow('input.n > 5'))).toEqual(['never-true mid>last']);
    expect(found(flow(null))).toEqual([]);
  });

  test('a failure in an earlier round counts', () => {
    const flow = sketch(
      { head: { type: 'join' }, stop: end, work: {} },
      { 'head>stop': 'exists(stm.work.error)', 'head>work': null, 'work>head': { maxRepeats: 1 } },
    );
    expect(found(flow)).toEqual([]);
  });

  test('a key that a prompt clears in a later round counts as missing', () => {
    const flow = sketch(
      {
        seed: { type: 'set', values: { size: 'small' } },
        head: { type: 'join' },
        blank: end,
        ask: { type: 'prompt', greeting: 'Which size?', extract: { size: { type: 'text' } } },
      },
      { 'seed>head': null, 'head>blank': 'not exists(stm.size)', 'head>ask': 'exists(stm.size)', 'ask>head': null },
    );
    expect(proveFlow(flow).impossible).toEqual([]);
  });

  test('a connection with a repeat limit of 0 is impossible', () => {
    expect(proveFlow(inTurn({ maxRepeats: 0 }, {}, null)).impossible).toEqual(['go>between', 'between>last']);
  });

  test('a value from a later round counts', () => {
    const flow = sketch(
      { head: { type: 'join' }, again: end, note: { type: 'set', values: { seen: true } } },
      { 'head>again': 'stm.seen', 'head>note': 'not stm.seen', 'note>head': null },
    );
    expect(found(flow)).toEqual([]);
    expect(generateTests(flow).unreached).toEqual([]);
  });
});

describe('what steps can do', () => {
  const request = { type: 'trigger', kind: 'request' };
  const impossibleIn = (steps, wires) => proveFlow(sketch(steps, wires, { inputs })).impossible;

  test('of two writes that meet, the one stands that the engine keeps', () => {
    const setting = (k) => ({ type: 'set', values: { k } });
    const flow = sketch(
      { go, a: setting(1), b: setting(2), meet: { type: 'join' }, one: end, two: end },
      {
        'go>a': null,
        'go>b': null,
        'a>meet': null,
        'b>meet': null,
        'meet>one': 'stm.k == 1',
        'meet>two': 'stm.k == 2',
      },
    );
    const { taken } = pathOf(runScript(compileFlow(flow), {}));
    expect(proveFlow(flow).impossible).toEqual(['meet>one', 'meet>two'].filter((id) => !taken.includes(id)));
  });

  test('an undecided Condition takes No, except in a request', () => {
    const ask = { type: 'condition', when: { expression: 'input.free > 5' } };
    const wires = { 'start>ask': null, 'ask>text': { exit: 'no', when: { expression: "input.free == 'many'" } } };
    expect(impossibleIn({ start: go, ask, text: end }, wires)).toEqual([]);
    expect(impossibleIn({ start: request, ask, text: end }, wires)).toEqual(['ask>text']);
  });

  test('a request goes on from a failure only where a connection is drawn for it', () => {
    const steps = { request, call: { type: 'action', tool: 'http' }, next: { type: 'join' }, failed: end };
    const wires = (when) => ({
      'request>call': null,
      'call>next': { when },
      'next>failed': { when: { result: 'failure' } },
    });
    expect(impossibleIn(steps, wires({ result: 'failure' }))).toEqual([]);
    expect(impossibleIn(steps, wires(undefined))).toEqual(['next>failed']);
  });

  test("a review's Else holds only the runs that its If left", () => {
    const over = (n) => ({ expression: `input.n > ${n}` });
    const reviewing = (n) =>
      sketch({ ask: { type: 'review', path: [{ if: over(5), else: [{ if: over(n) }] }] } }, {}, { inputs });
    expect(found(reviewing(9))).toEqual(['never-true ask']);
    expect(found(reviewing(1))).toEqual([]);
  });

  test('a flow that is not called writes nothing', () => {
    const steps = {
      call: { type: 'flow', flow: 'other', when: { expression: 'input.n > 5' } },
      small: end,
      large: end,
    };
    const wires = {
      'call>small': 'input.n < 5 and exists(stm.call)',
      'call>large': 'input.n > 5 and exists(stm.call)',
    };
    expect(impossibleIn(steps, wires)).toEqual(['call>small']);
  });
});

describe('at a route', () => {
  test('thresholds in the wrong order are put right in one click', () => {
    const flow = routing('input.n > 500', 'input.n > 5000');
    expect(problem('shadowed', flow)).toMatchObject({ at: 'first>w1', message: expect.stringContaining('"w0"') });
    expect(found(fixed('shadowed', flow))).toEqual(['overlap first>w0']);
  });

  test('no reordering is offered that would only move the problem', () => {
    expect(problem('shadowed', routing('input.n > 5', 'input.n > 5')).fixes).toEqual([]);
  });

  test.each([
    ['manual', []],
    ['request', ['pick>text']],
  ])('after a case that is undecided, a %s run can not take %j', (kind, impossible) => {
    const flow = sketch(
      { start: { type: 'trigger', kind }, pick: { type: 'route' }, large: end, text: end },
      { 'start>pick': null, 'pick>large': 'input.args.n > 5', 'pick>text': "input.args.n == 'many'" },
    );
    expect(proveFlow(flow).impossible).toEqual(impossible);
  });

  test('the last case may name what is left', () => {
    expect(found(routing('input.n > 5', 'input.n <= 5'))).toEqual([]);
  });

  test('the witness of an overlap passes both', () => {
    const { input } = problem('overlap', routing('input.n >= 100', "'vip' in input.t")).witness;
    expect([input.n >= 100, input.t.includes('vip')]).toEqual([true, true]);
  });
});

describe('a gap', () => {
  const flow = fanning(marked, ["'##HIGH##' in stm.first", "'##LOW##' in previous"]);

  test('names the marker that goes nowhere, and its witness shows that', () => {
    expect(problem('gap', flow).message).toContain('##MED##');
    expect(replayed('gap', flow)).toMatchObject({ ran: ['first'], failed: [] });
  });

  test('is closed by either fix', () => {
    const one = fanning(marked, ["'##HIGH##' in stm.first", "'##LOW##' in stm.first"]);
    expect([0, 1].map((choice) => found(fixed('gap', one, choice)))).toEqual([[], []]);
  });

  test('is found where a repeat limit runs out', () => {
    const steps = { rate: { fields: { score: required('number') } }, done: end };
    const looped = sketch(steps, {
      'rate>rate': { when: { expression: 'stm.rate.score < 8' }, maxRepeats: 2 },
      'rate>done': 'stm.rate.score >= 8',
    });
    expect(problem('gap', looped).message).toContain('used up its repeats');
    expect(replayed('gap', looped).ran).toEqual(['rate', 'rate', 'rate']);
  });

  test('behind an action has a witness that gives the action its values', () => {
    const steps = {
      look: { type: 'action', tool: 'orders' },
      send: { type: 'action', tool: 'mail', args: { to: '{{look.customer.email}}' } },
      a: end,
      b: end,
    };
    const behind = sketch(steps, { 'look>send': null, 'send>a': 'input.n < 1', 'send>b': 'input.n > 1' }, { inputs });
    expect(replayed('gap', behind)).toMatchObject({ ran: ['look', 'send'], failed: [] });
  });

  test('behind a flow that is not at hand is not proved', () => {
    const calling = fanning({ type: 'flow', flow: 'inner' }, ['input.n < 1', 'input.n > 1']);
    expect(proveFlow(calling)).toMatchObject({ problems: [], notProved: ['first'] });
    expect(found(calling, () => sketch({ work: {} }))).toEqual(['gap first']);
  });
});

test('a key from one side of a fork may be missing, unless a blank is allowed', () => {
  const steps = {
    big: { type: 'condition', when: { expression: 'input.n > 1' } },
    audit: {},
    mail: { type: 'action', tool: 'mail', args: { text: 'See {{audit}}' } },
  };
  const flow = sketch(
    steps,
    { 'big>audit': { exit: 'yes' }, 'big>mail': { exit: 'no' }, 'audit>mail': { when: { result: 'success' } } },
    { inputs },
  );
  expect(replayed('maybe-missing', flow)).toMatchObject({ ran: ['big', 'mail'], failed: ['mail'] });
  expect(found(fixed('maybe-missing', flow))).toEqual([]);
});

test('a loop that hangs on the input alone is endless, unless it has a prompt or a limit', () => {
  const loop = (b) => sketch({ a: {}, b }, { 'a>b': null, 'b>a': 'input.n > 1' }, { inputs });
  expect(found(loop({}))).toEqual(['endless-loop b>a']);
  expect(found(fixed('endless-loop', loop({})))).toEqual([]);
  expect(found(loop({ type: 'prompt' }))).toEqual([]);
});

describe('at size', () => {
  /** Forks in a row, each on `conditionAt` its place, and a last connection that the first rules out. */
  function forks(count, conditionAt, side) {
    const steps = { go };
    const wires = { 'go>f0': 'input.m > 9' };
    for (let place = 0; place < count; place++) {
      const [fork, yes, no, next] = [`f${place}`, `y${place}`, `n${place}`, `f${place + 1}`];
      Object.assign(steps, {
        [fork]: { type: 'condition', when: { expression: conditionAt(place) } },
        [yes]: side(true),
        [no]: side(false),
      });
      Object.assign(wires, {
        [`${fork}>${yes}`]: { exit: 'yes' },
        [`${fork}>${no}`]: { exit: 'no' },
        [`${yes}>${next}`]: null,
        [`${no}>${next}`]: null,
      });
    }
    return sketch(
      { ...steps, [`f${count}`]: { type: 'join' }, last: end },
      { ...wires, [`f${count}>last`]: 'input.m < 3' },
      { inputs },
    );
  }

  test.each([
    ['a field each', (place) => `input.x${place} > 1`, () => ({})],
    ['one number', (place) => `input.n > ${place}`, () => ({})],
    ['the last reply', () => "'##HIGH##' in previous", () => marked],
    [
      'one key that both sides set',
      (place) => `stm.k == true or input.x${place}`,
      (k) => ({ type: 'set', values: { k } }),
    ],
  ])('a thousand forks on %s are proved to their end', (_, conditionAt, side) => {
    const { problems, notProved } = proveFlow(forks(1000, conditionAt, side));
    expect(notProved).toEqual([]);
    expect(problems.map(({ rule, at }) => `${rule} ${at}`)).toContain('never-true f1000>last');
  });

  test('a few tests cover many forks', () => {
    const flow = forks(
      50,
      (place) => `input.x${place} > 1`,
      () => ({}),
    );
    const { tests, unreached } = generateTests(flow);
    expect(tests.map((each) => runTest(compileFlow(flow), each).passed)).toEqual([true, true]);
    expect(unreached).toEqual([{ connection: 'f50>last', reason: 'No run can take it.' }]);
  });

  test('a condition that is too hard is listed as not proved, and the rest still is', () => {
    const names = Array.from({ length: 40 }, (_, place) => place);
    const hard = `(${names.map((place) => `input.a${place}`).join(' and ')}) or ${names.map((place) => `(input.a${place} and input.b${place})`).join(' or ')}`;
    const flow = sketch({ go, mid: {}, last: end }, { 'go>mid': hard, 'mid>last': 'input.n < input.n' }, { inputs });
    expect(proveFlow(flow)).toMatchObject({ notProved: ['go'], problems: [{ rule: 'never-true', at: 'mid>last' }] });
  });
});

describe('a retry by the backward path', () => {
  const retrying = (onward) =>
    sketch(
      { ask: { type: 'prompt', greeting: 'Which?' }, look: { type: 'action', tool: 'http' }, done: end },
      { 'ask>look': { when: { question: 'Given?' }, back: { when: { result: 'failure' } } }, 'look>done': onward },
    );

  test('is shadowed by a way onward that takes failures too', () => {
    expect(proveFlow(retrying(null)).problems).toMatchObject([
      { rule: 'shadowed', at: 'ask>look', place: ['back', 'when'] },
    ]);
    expect(found(retrying({ when: { result: 'success' } }))).toEqual([]);
  });
});

test('a route by model that both a request and another trigger reach is proved', () => {
  const flow = sketch(
    { go, ask: { type: 'trigger', kind: 'request' }, pick: { type: 'route', by: 'model' }, a: end, b: end },
    { 'go>pick': {}, 'ask>pick': {}, 'pick>a': {}, 'pick>b': { exit: 'otherwise' } },
  );
  expect(proveFlow(flow)).toMatchObject({ problems: [], notProved: [] });
});

test('a second Otherwise is shadowed', () => {
  expect(found(routing('input.n > 1', { exit: 'otherwise' }))).toEqual(['shadowed first>w2']);
});

test.each([
  [routing('input.n > 5', 'input.n > 9'), 'Whenever ‘n is over 9’ is true, so is ‘n is over 5’.'],
  [fanning(go, ["'Urgent' in lower(input.t)"]), 'lower() leaves no capital letters'],
  [
    sketch(
      { call: { type: 'action', tool: 'http' }, meet: { type: 'join' }, done: end },
      { 'call>meet': { when: { result: 'failure' } }, 'meet>done': 'stm.call.status == 404' },
    ),
    'only failures get this far',
  ],
])('a message gives the cause, %#', (flow, cause) => {
  expect(proveFlow(flow).problems[0]?.message).toContain(cause);
});
