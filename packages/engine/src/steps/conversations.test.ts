import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { eventsOf } from '../reports/exchanges.ts';
import { rehearse } from '../testing/rehearse.ts';

const prompt = (greeting, rest) => ({ type: 'prompt', greeting, ...rest });
const end = (message) => ({ type: 'end', message });
const saying = (extract) => ({ text: 'Here you are', extract });
const extract = { order: { type: 'text' }, plan: { type: 'text', options: ['free', 'pro'] } };

describe('a prompt', () => {
  test('stays until a condition passes, and keeps what was said before', () => {
    const flow = sketch(
      { ask: prompt('Hello', { extract }), bye: end('{{order}} on {{plan}}') },
      { 'ask>bye': 'exists(stm.order) and exists(stm.plan)' },
    );
    const script = { replies: { ask: ['And your plan?'] }, messages: [saying({ order: 'A1', plan: 'gold' })] };
    expect(rehearse(flow, script)).toMatchObject({ status: 'waiting', said: ['Hello', 'And your plan?'] });
    script.messages.push(saying({ plan: 'pro' }));
    expect(rehearse(flow, script)).toMatchObject({
      status: 'completed',
      said: ['Hello', 'And your plan?', 'A1 on pro'],
    });
  });

  test('judges all its questions in one call, and takes the first that passes', () => {
    const asks = (question, fallback) => ({ when: { question }, fallback });
    const flow = sketch(
      { ask: prompt('Hello'), a: end(), b: end(), c: end() },
      { 'ask>a': asks('A?'), 'ask>b': asks('B?'), 'ask>c': asks('Neither?', true) },
    );
    const run = rehearse(flow, { messages: ['B'], replies: { 'ask>a': [false], 'ask>b': [true], 'ask>c': [true] } });
    expect(run.ran).toEqual(['ask', 'b']);
    expect(eventsOf(run.events, 'call-made').map(({ call }) => call.questions.at(-1).siblings)).toEqual([['A?', 'B?']]);
  });

  test('takes an always-connection only when its agent is done', () => {
    const flow = sketch({ ask: prompt('Hello'), bye: end() }, { 'ask>bye': null });
    expect(rehearse(flow, { messages: ['Hi'], replies: { ask: ['Go on'] } }).ran).toEqual(['ask']);
    expect(rehearse(flow, { messages: ['Hi'], replies: { ask: [{ text: 'Thanks', done: true }] } }).ran).toEqual([
      'ask',
      'bye',
    ]);
  });

  test("decides result conditions after its agent's tool call", () => {
    const flow = sketch(
      { ask: prompt('Hello'), ok: end(), sorry: end() },
      { 'ask>ok': { when: { result: 'success' } }, 'ask>sorry': { when: { result: 'failure' } } },
    );
    expect(rehearse(flow, { messages: ['Book it'], replies: { ask: [{ tool: 'book', error: 'Full' }] } }).ran).toEqual([
      'ask',
      'sorry',
    ]);
  });

  test('takes the next message after a turn that fails', () => {
    const run = rehearse(sketch({ ask: prompt('Hello') }), {
      messages: ['One', 'Two'],
      replies: { ask: [{ error: 'Down' }, 'Back'] },
    });
    expect(run).toMatchObject({ status: 'waiting', failed: ['ask'], said: ['Hello', 'Back'] });
  });
});

describe('a backward path', () => {
  test('returns from a failed lookup to the question, which forgets its keys', () => {
    const flow = sketch(
      { ask: prompt('Which order?', { extract }), look: { type: 'action', tool: 'orders' }, bye: end() },
      {
        'ask>look': { when: { expression: 'exists(stm.order)' }, back: { when: { result: 'failure' } } },
        'look>bye': { when: { result: 'success' } },
      },
    );
    const run = rehearse(flow, { messages: [saying({ order: 'A1' })], replies: { look: [{ error: 'Unknown' }] } });
    expect(run).toMatchObject({ status: 'waiting', ran: ['ask', 'look', 'ask'] });
    expect(run.stm.order).toBeUndefined();
  });

  test.each([
    [undefined, ['one', 'two', 'one']],
    [{ never: true }, ['one', 'two']],
  ])('of %j lets an agent that asks to go back run %j', (back, ran) => {
    const flow = sketch(
      { one: prompt('One'), two: prompt('Two') },
      { 'one>two': { when: { expression: 'true' }, back } },
    );
    expect(
      rehearse(flow, { messages: ['A', 'No, B'], replies: { two: [{ text: 'Sure', goBack: true }] } }).ran,
    ).toEqual(ran);
  });
});

test('going back with no condition leaves behind what later steps wrote', () => {
  const flow = sketch({ one: prompt('Order: {{order?}}'), two: prompt('Two', { extract }) }, { 'one>two': 'true' });
  const script = { messages: ['A', saying({ order: 'A1' })], replies: { two: [{ text: '', goBack: true }] } };
  expect(rehearse(flow, script).said).toEqual(['Order: ', 'Two', 'Order: ']);
});

describe('sub-agents', () => {
  const subagent = { type: 'subagent' };
  const team = (routing) =>
    sketch({ desk: subagent, tax: subagent, law: subagent }, { 'desk>tax': { routing }, 'desk>law': { routing } });

  test('one that is transferred to keeps the conversation', () => {
    const run = rehearse(team({ transfer: true }), {
      messages: ['One', 'Two'],
      replies: { desk: [{ transfer: 'tax' }], tax: ['First', 'Second'] },
    });
    expect(run).toMatchObject({ ran: ['desk', 'tax'], said: ['First', 'Second'] });
  });

  test('delegates work at the same time, and answer only their caller', () => {
    const both = ['tax', 'law'].map((delegate) => ({ delegate, task: 'Look' }));
    const run = rehearse(team({ delegate: true }), {
      messages: ['Help'],
      replies: { desk: [both, 'All clear'], tax: ['T'], law: ['L'] },
    });
    expect(run).toMatchObject({ said: ['All clear'], stm: { desk: 'All clear', tax: 'T', law: 'L' } });
    const { messages } = eventsOf(run.events, 'call-made').at(-1).call;
    expect(messages).toEqual([
      { role: 'user', text: expect.stringMatching(/^Help.*to tax: Look.*T.*to law: Look.*L/s) },
    ]);
    const calls = run.events.filter(({ type }) => type.startsWith('call-')).map(({ type }) => type);
    expect(calls.slice(2, 4)).toEqual(['call-made', 'call-made']);
  });

  test('a hand-off that is not allowed is refused, and the third refusal fails the step', () => {
    const run = rehearse(team({ delegate: true, transferBack: true }), { replies: { desk: [{ transfer: 'tax' }] } });
    expect(run).toMatchObject({ ran: ['desk'], failed: ['desk'] });
    expect(run.notes).toHaveLength(3);
  });

  test('none is offered a hand-off to one that waits on it', () => {
    const run = rehearse(team({ delegate: true, delegateBack: true }), {
      replies: { desk: [{ delegate: 'tax' }, 'Done'], tax: ['T'] },
    });
    expect(eventsOf(run.events, 'call-made').find(({ call }) => call.step === 'tax').call.handOffs).toEqual([]);
  });
});

describe('between prompts', () => {
  const callsOf = ({ events }, kind) =>
    eventsOf(events, 'call-made').flatMap(({ call }) => (call.kind === kind ? call : []));

  test('a question is asked of the transcript, and none is asked past a check that passes', () => {
    const flow = sketch(
      { ask: prompt('Hello'), a: end(), b: end(), c: end() },
      { 'ask>a': { when: { question: 'A?' } }, 'ask>b': 'true', 'ask>c': { when: { question: 'C?' } } },
    );
    const run = rehearse(flow, { messages: ['Hi'], replies: { 'ask>a': [false] } });
    expect(callsOf(run, 'judge')).toMatchObject([
      { questions: [{ question: 'A?' }], subject: { transcript: [{ text: 'Hello' }, { text: 'Hi' }] } },
    ]);
  });

  test('each message starts the count towards the loop cap afresh', () => {
    const settings = { maxLoopSteps: 2 };
    const flow = sketch({ a: prompt('A'), b: prompt('B') }, { 'a>b': 'true', 'b>a': 'true' }, { settings });
    const run = rehearse(flow, { messages: ['1', '2', '3'], replies: { a: ['A'], b: ['B'] } });
    expect(run).toMatchObject({ status: 'waiting', ran: ['a', 'b', 'a', 'b'] });
  });

  test('a backward path is not taken where a way forward passed', () => {
    const flow = sketch(
      { ask: prompt('Hello'), look: { type: 'set' }, bye: end() },
      { 'ask>look': { when: { expression: 'true' }, back: { when: { expression: 'true' } } }, 'look>bye': null },
    );
    expect(rehearse(flow, { messages: ['Hi'] }).ran).toEqual(['ask', 'look', 'bye']);
  });
});
