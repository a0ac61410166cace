import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { eventsOf } from '../reports/exchanges.ts';
import { scriptFromRun } from '../scripts/from-run.ts';
import { rehearse } from '../testing/rehearse.ts';

const prompt = (greeting, ...keys) => ({
  type: 'prompt',
  greeting,
  extract: Object.fromEntries(keys.map((key) => [key, { type: 'text' }])),
});
const end = (message) => ({ type: 'end', message });
const action = { type: 'action', tool: 'shop' };
const lookup = { ...action, args: { id: '{{order}}' } };
const [success, failure] = ['success', 'failure'].map((result) => ({ when: { result } }));
const asks = { when: { question: 'Is it?' } };
const order = (id) => ({ text: `Order ${id}`, extract: { order: id } });
const ok = [{ result: 1 }];
const extractions = ({ events }) =>
  eventsOf(events, 'call-made').flatMap(({ call }) => (call.kind === 'extract' ? call : []));

describe('a conversation goes one way', () => {
  const after = (steps, wires, replies) =>
    rehearse(sketch({ ask: prompt('Hi'), look: action, ...steps }, { 'ask>look': 'true', ...wires }), {
      messages: ['Go'],
      replies: { look: ok, work: ok, more: ok, 'look>a': [true], 'look>b': [{ error: 'Down' }], ...replies },
    });

  test.each([
    ['a value check before a Tool result', success, 'true', 'B'],
    ['always before a value check', 'true', null, 'B'],
    ['the first of two that are alike', 'true', 'true', 'A'],
    ['a question that comes first before a value check', asks, 'true', 'A'],
    ['a Tool result where the question has no answer', success, asks, 'A'],
  ])('by %s', (_, toA, toB, said) => {
    const run = after({ a: end('A'), b: end('B') }, { 'look>a': toA, 'look>b': toB });
    expect(run.said).toEqual(['Hi', said]);
  });

  test('a Tool result waits for a question, and the branch that gives way says why', () => {
    const wires = { 'look>work': success, 'work>b': null, 'look>a': asks };
    const run = after({ a: end('A'), work: action, b: prompt('B') }, wires);
    expect(run).toMatchObject({ said: ['Hi', 'A'], skipped: ['work', 'b'] });
    expect(run.notes).toEqual([{ id: 'look', text: expect.stringContaining('not to "work" as well') }]);
  });

  test('on one exit of a Condition too', () => {
    const steps = { check: { type: 'condition', when: { expression: 'true' } }, a: end('A'), b: end('B') };
    const run = after(steps, { 'look>check': null, 'check>a': { exit: 'yes' }, 'check>b': { exit: 'yes' } });
    expect(run.said).toEqual(['Hi', 'A']);
  });

  test('silent branches run, and so do those that can meet before anything is said', () => {
    const steps = { work: action, more: action, quiet: end(), a: end('A'), sorry: end('Sorry') };
    const forks = { 'look>work': null, 'look>more': null, 'look>quiet': null };
    const run = after(steps, { ...forks, 'work>a': null, 'more>a': success, 'more>sorry': failure });
    expect(run).toMatchObject({ said: ['Hi', 'A'], skipped: ['sorry'] });
  });

  test('a connection straight to a speaker gives way to one that may lead elsewhere', () => {
    const steps = { check: { type: 'condition', when: { expression: 'true' } }, a: end('A'), b: end('B') };
    const wires = { 'look>a': success, 'look>check': 'true', 'check>b': { exit: 'yes' }, 'check>a': { exit: 'no' } };
    expect(after(steps, wires).said).toEqual(['Hi', 'B']);
  });

  test('with no prompt before it, a step still leaves by all that pass', () => {
    const flow = sketch({ look: action, a: end('A'), b: end('B') }, { 'look>a': null, 'look>b': null });
    expect(rehearse(flow, { replies: { look: ok } }).said).toEqual(['A', 'B']);
  });
});

describe('a correction', () => {
  const corrects = { back: asks };
  const steps = { number: prompt('Which?', 'order'), look: lookup, tell: prompt('About {{order}}') };
  const wires = { 'number>look': 'exists(stm.order)', 'look>tell': corrects };
  const replies = { look: ok, 'look>tell.back': [true] };

  test('returns to the question, which reads that message alone and looks up the new value', () => {
    const run = rehearse(sketch(steps, wires), { messages: [order('A1'), order('A2')], replies });
    expect(run.said).toEqual(['Which?', 'About A1', 'About A2']);
    expect(run.steps.flatMap(({ args }) => args?.id ?? [])).toEqual(['A1', 'A2']);
    expect(extractions(run).at(-1).transcript).toMatchObject([{ text: 'Order A2' }]);
  });

  test('that gives no value has the question asked again', () => {
    const run = rehearse(sketch(steps, wires), { messages: [order('A1'), 'Wrong one'], replies });
    expect(run).toMatchObject({ said: ['Which?', 'About A1', 'Which?'], ran: ['number', 'look', 'tell', 'number'] });
  });

  test.each([
    ['left', true],
    ['right', false],
  ])('returns to the prompt that led here: %s', (side, goesLeft) => {
    const flow = sketch(
      { start: prompt('Hi'), left: prompt('L'), right: prompt('R'), look: action, tell: prompt('T') },
      {
        'start>left': `${goesLeft}`,
        'start>right': 'true',
        'left>look': 'true',
        'right>look': 'true',
        'look>tell': corrects,
      },
    );
    expect(rehearse(flow, { messages: ['1', '2', '3'], replies }).ran).toEqual(['start', side, 'look', 'tell', side]);
  });

  test("leaves the prompt's own backward path open", () => {
    const flow = sketch(
      { start: prompt('Hi'), ...steps },
      { 'start>number': { when: { expression: 'true' }, ...corrects }, ...wires },
    );
    const script = {
      messages: [order('A1'), 'Wrong', 'Start again'],
      replies: { ...replies, 'start>number.back': [true] },
    };
    expect(rehearse(flow, script).ran.slice(-2)).toEqual(['number', 'start']);
  });

  test("returns to its connection's source where no prompt led here, or where a tool's result decides it", () => {
    const first = sketch({ look: action, tell: prompt('T') }, { 'look>tell': corrects });
    expect(rehearse(first, { messages: ['No'], replies }).ran).toEqual(['look', 'tell', 'look', 'tell']);
    const onResult = sketch(steps, { ...wires, 'look>tell': { back: failure } });
    const script = { messages: [order('A1'), 'Pay'], replies: { look: ok, tell: [{ tool: 'pay', error: 'No' }] } };
    expect(rehearse(onResult, script).ran).toEqual(['number', 'look', 'tell', 'look', 'tell']);
  });

  test('sends a sub-agent back once', () => {
    const flow = sketch({ ...steps, tell: { type: 'subagent' } }, wires);
    const script = {
      messages: [order('A1'), order('A2')],
      replies: { look: ok, tell: ['So'], 'look>tell.back': [false, true] },
    };
    expect(rehearse(flow, script)).toMatchObject({
      status: 'waiting',
      ran: ['number', 'look', 'tell', 'number', 'look', 'tell'],
    });
  });
});

describe('what the user has just said', () => {
  const flow = (toEnd, ...keys) =>
    sketch(
      {
        greet: prompt('Hi', ...keys),
        look: { type: 'set', values: { n: 1 } },
        number: prompt('Which? {{previous.n}}', 'order', 'zip'),
        bye: end('Bye'),
      },
      { 'greet>look': 'true', 'look>number': null, 'number>bye': toEnd },
    );

  test.each([
    ['is not asked for', 'exists(stm.order)', order('A1'), 'Bye'],
    ['is kept while the rest is asked for', 'exists(stm.zip)', order('A1'), 'Which? 1'],
    ['moves nothing on where it gives no value', 'true', 'Hello', 'Which? 1'],
    ['is put to no question', asks, order('A1'), 'Which? 1'],
  ])('%s', (_, toEnd, message, said) => {
    const run = rehearse(flow(toEnd), { messages: [message], replies: { 'number>bye': [true] } });
    expect(run.said).toEqual(['Hi', said]);
    expect(run.stm.order).toBe(message.extract?.order);
  });

  test.each([
    ['a search', { type: 'search', knowledge: ['shop'] }, null, { result: { passages: [] } }],
    ['a hand-over', { type: 'handover' }, { exit: 'returned' }, { act: 'return' }],
  ])('moves nothing on straight after %s', (_, between, way, reply) => {
    const desk = sketch(
      { greet: prompt('Hi'), between, tell: prompt('About {{order}}', 'order'), bye: end('Bye') },
      { 'greet>between': 'true', 'between>tell': way, 'tell>bye': "previous != ''" },
    );
    expect(rehearse(desk, { messages: [order('A1')], replies: { between: [reply] } }).said.at(-1)).toBe('About A1');
  });

  test("is read after an agent's own going back", () => {
    const form = sketch(
      { number: prompt('Which?', 'order'), tell: prompt('About {{order}}') },
      { 'number>tell': 'exists(stm.order)' },
    );
    const script = { messages: [order('A1'), order('A2')], replies: { tell: [{ text: 'Sure', goBack: true }] } };
    expect(rehearse(form, script).said).toEqual(['Which?', 'About A1', 'Sure', 'About A2']);
  });

  test.each([{ extract: {} }, { extract: { order: 'B2' } }, { error: 'Down' }])(
    'is kept in a script as each prompt read it: %j',
    (own) => {
      const messages = [{ ...order('A1'), at: { number: own } }];
      const run = rehearse(flow("stm.order == 'B2'", 'order'), { messages });
      expect(run.stm.order).toBe(own.extract?.order ?? 'A1');
      expect(scriptFromRun(run.events).messages).toEqual(messages);
    },
  );
});

describe("a backward path's own settings", () => {
  const back = { ...failure, message: 'No order {{order}}.', maxRepeats: 2 };

  test('its message is said each time, and its limit ends the asking', () => {
    const flow = sketch(
      { number: prompt('Which?', 'order'), look: lookup },
      { 'number>look': { when: { expression: 'exists(stm.order)' }, back } },
    );
    const run = rehearse(flow, { messages: ['A', 'B', 'C'].map(order), replies: { look: [{ error: '404' }] } });
    expect(run).toMatchObject({
      status: 'completed',
      said: ['Which?', 'No order A.', 'Which?', 'No order B.', 'Which?'],
    });
    expect(run.decisions.at(-1)).toMatchObject({
      id: 'number>look.back',
      reason: expect.stringContaining('limit of 2'),
    });
  });

  test('they hold for an agent that goes back', () => {
    const flow = sketch(
      { one: prompt('One'), two: prompt('Two') },
      { 'one>two': { when: { expression: 'true' }, back: { message: 'Again.', maxRepeats: 1 } } },
    );
    const run = rehearse(flow, { messages: ['1', '2', '3', '4'], replies: { two: [{ text: 'Sure', goBack: true }] } });
    expect(run.said).toEqual(['One', 'Two', 'Sure', 'Again.', 'One', 'Two', 'Sure']);
  });
});
