import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { eventsOf } from '../reports/exchanges.ts';
import { rehearse } from '../testing/rehearse.ts';

const join = { type: 'join' };
const callsOf = (run, kind) =>
  eventsOf(run.events, 'call-made').flatMap(({ call }) => (call.kind === kind ? [call] : []));

describe('a task', () => {
  const answered = (task, ...replies) => rehearse(sketch({ a: task }), { replies: { a: replies } });

  test('is asked once more for exactly one marker, and then fails', () => {
    const task = { markers: ['##YES##', '##NO##'] };
    expect(answered(task, 'Hm', 'So: ##NO##').stm.a).toBe('So: ##NO##');
    const run = answered(task, '##YES## or ##NO##');
    expect(run.failed).toEqual(['a']);
    expect(callsOf(run, 'agent')).toHaveLength(2);
  });

  test("doesn't count a marker that is only part of a longer one", () => {
    expect(answered({ markers: ['RELEVANT', 'IRRELEVANT'] }, 'IRRELEVANT').failed).toEqual([]);
    expect(answered({ markers: ['RELEVANT', 'IRRELEVANT'] }, 'RELEVANT, IRRELEVANT').failed).toEqual(['a']);
  });

  test('gives an object that fits its fields, fenced or not', () => {
    const task = { fields: { score: { type: 'number', required: true }, note: { type: 'text' } } };
    expect(answered(task, '```json\n{"score": 7, "note": null}\n```').stm.a).toEqual({ score: 7 });
    expect(answered(task, '{"score": "7"}').stm.a.error).toContain('"score" must be a number');
  });

  test('is shown the work upstream, nearest first and within the budget, unless it says not', () => {
    const shown = (last, contextBudget) => {
      const run = rehearse(sketch({ a: {}, b: {}, last }, {}, { settings: { contextBudget } }), {
        replies: { a: ['First'], b: ['Second'] },
      });
      return { text: callsOf(run, 'agent').at(-1).messages[0].text, notes: run.notes.map(({ text }) => text).join() };
    };
    expect(shown({}).text).toMatch(/Second.*First/s);
    expect(shown({}, 6).text).not.toContain('First');
    expect(shown({}, 6).notes).toContain('"a"');
    expect(shown({ context: 'none' }).text).not.toContain('Second');
  });

  test('uses tools within a bound', () => {
    const use = { tool: 'look', result: 1 };
    expect(answered({}, use, 'Found it').stm.a).toBe('Found it');
    const run = rehearse(sketch({ a: {} }, {}, { settings: { maxToolCalls: 2 } }), { replies: { a: [use] } });
    expect(callsOf(run, 'tool')).toHaveLength(2);
    expect(run.failed).toEqual(['a']);
  });

  test('with no agent fails, and says so', () => {
    expect(answered({ agent: undefined }).stm.a.error).toContain('has no agent');
  });
});

describe('an action', () => {
  const sent = (tool, args, input) =>
    rehearse(sketch({ a: { type: 'action', tool, args } }), { input, replies: { a: [{ result: 'ok' }] } });

  test("keeps a lone placeholder's type, and expands nothing twice", () => {
    const run = sent(
      'send',
      { n: '{{input.n}}', text: '{{input.list}} {{input.sly}}' },
      { n: 2, list: [1], sly: '{{input.n}}' },
    );
    expect(run.steps[0].args).toEqual({ n: 2, text: '[1] {{input.n}}' });
  });

  test('sends no blank by accident', () => {
    expect(callsOf(sent('send', { to: '{{input.to}}' }), 'tool')).toEqual([]);
    expect(sent('send', { to: '{{input.to?}}' }).steps[0]).toMatchObject({ status: 'ok', args: { to: '' } });
  });

  test('escapes a value for where it lands in a request', () => {
    const args = {
      url: 'https://shop.example/{{input.v}}',
      headers: { Note: '{{input.v}}' },
      body: '{"v": "{{input.v}}"}',
    };
    expect(sent('http', args, { v: 'a/"b"\r\n&' }).steps[0].args).toEqual({
      url: 'https://shop.example/a%2F%22b%22%0D%0A%26',
      headers: { Note: 'a/"b" &' },
      body: '{"v": "a/\\"b\\"\\r\\n&"}',
    });
    expect(sent('http', args, { v: '..' }).failed).toEqual(['a']);
  });
});

test.each([
  [9, 'yes'],
  [1, 'no'],
  ['9', 'no'],
])('a condition on %j leaves by %s', (n, exit) => {
  const flow = sketch(
    { big: { type: 'condition', when: { expression: 'input.n > 5' } }, yes: join, no: join },
    { 'big>yes': { exit: 'yes' }, 'big>no': { exit: 'no' } },
  );
  expect(rehearse(flow, { input: { n } }).ran).toEqual(['big', exit]);
});

describe('a route', () => {
  const route = (by) =>
    sketch(
      { pick: { type: 'route', by }, rest: join, a: join, b: join },
      { 'pick>rest': { exit: 'otherwise' }, 'pick>a': 'input.n > 5', 'pick>b': 'input.n > 1' },
    );

  test.each([
    [9, 'a'],
    [2, 'b'],
    [0, 'rest'],
    ['9', 'rest'],
  ])('sends %j to %s alone', (n, to) => {
    expect(rehearse(route(), { input: { n } }).ran).toEqual(['pick', to]);
  });

  test.each([
    [{ choice: 'pick>b' }, 'b'],
    [{ choice: 'elsewhere' }, 'rest'],
    [{ error: 'Down' }, 'rest'],
  ])("follows a model's %j to %s", (reply, to) => {
    expect(rehearse(route('model'), { replies: { pick: [reply] } }).ran).toEqual(['pick', to]);
  });
});

test("a step's questions share one call to the judge's model, and one that fails is undecided", () => {
  const asks = (question) => ({ when: { question } });
  const flow = sketch(
    { a: {}, b: join, c: join },
    { 'a>b': asks('B?'), 'a>c': asks('C?') },
    { settings: { model: 'large', judgeModel: 'small', fallbackModel: 'spare', maxTokens: 5 } },
  );
  const run = rehearse(flow, { replies: { 'a>b': [{ error: 'Down' }], 'a>c': [true] } });
  expect(run.verdicts).toEqual({ 'a>b': 'undecided', 'a>c': 'true' });
  expect(callsOf(run, 'judge')[0]).not.toHaveProperty('settings');
  expect(callsOf(run, 'judge')).toMatchObject([{ model: 'small', fallbackModel: 'spare', subject: { previous: 'a' } }]);
});

describe('a sub-flow', () => {
  const caller = (when) => sketch({ call: { type: 'flow', flow: 'inner', when }, after: {} });

  test('gives its last result, and is passed over when its condition is false', () => {
    const inner = sketch({ work: {} });
    expect(rehearse(caller(), { replies: { 'call/work': ['Inside'] } }, { inner }).stm.call).toBe('Inside');
    expect(rehearse(caller({ expression: 'false' }), {}, { inner }).ran).toEqual(['call', 'after']);
  });

  test('that calls itself is refused', () => {
    expect(() => rehearse(caller(), {}, { inner: caller() })).toThrow('in a circle');
  });
});
