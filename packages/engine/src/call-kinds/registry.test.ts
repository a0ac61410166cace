import { describe, expect, test } from 'vitest';
import type { Answer, Call, CallKind } from '../calls.ts';
import { ScriptBuilder } from '../scripts/builder.ts';
import { asksTheSame, callDefinition, isParked } from './registry.ts';

const slot = { key: 'step', turn: 0 };
const subject = { previous: 'Hello' };
const failure = { error: 'It is down.' };

/** `changed` asks for something else. */
const CASES: Record<CallKind, { asks: object; changed: object; answers: Answer[] }> = {
  agent: {
    asks: { system: 'Be brief.', messages: [], spoken: true },
    changed: { system: 'Be kind.' },
    answers: [
      { text: 'Hi' },
      { text: 'Bye', done: true },
      { transfer: 'sales', text: 'One moment.' },
      { delegations: [{ to: 'sales', task: 'Quote it.' }] },
      { toolUses: [{ id: 'call_0', tool: 'search', args: { for: 'tea' } }] },
      failure,
    ],
  },
  tool: { asks: { tool: 'pay', args: { sum: 1 } }, changed: { args: { sum: 2 } }, answers: [{ result: [1] }, failure] },
  code: {
    asks: { code: 'main', inputs: { n: 1 }, now: 0 },
    changed: { inputs: {} },
    answers: [{ result: 2 }, failure],
  },
  placeholder: { asks: { inputs: { n: 1 }, example: 'a' }, changed: { inputs: {} }, answers: [{ result: 2 }, failure] },
  memory: { asks: { read: ['name'] }, changed: { under: 'a' }, answers: [{ result: { name: 'Ada' } }, failure] },
  judge: {
    asks: { questions: [{ ...slot, question: 'Is it late?' }], subject, firstOnly: false },
    changed: { subject: { previous: 'Bye' } },
    answers: [{ answers: [{ yes: true }] }, { answers: [{ yes: false }] }, { answers: [failure] }],
  },
  choice: { asks: { options: [], subject }, changed: { model: 'other' }, answers: [{ choice: 'left' }, failure] },
  extract: {
    asks: { fields: { name: {} }, transcript: [], message: 0 },
    changed: { fields: { city: {} } },
    answers: [{ values: { name: 'Ada' } }, { values: {} }, failure],
  },
  review: {
    asks: { reviewers: ['a@example.com'] },
    changed: { timeoutMinutes: 5 },
    answers: [{ decision: 'timeout' }],
  },
  handover: {
    asks: { people: ['a@example.com'], timeoutMinutes: 10 },
    changed: { people: [] },
    answers: [{ act: 'timeout' }, { act: 'say', text: 'Hi', by: 'Ada', hears: 2 }],
  },
  timer: { asks: { until: 5000, seconds: 5 }, changed: { until: 6000 }, answers: [{ elapsed: true }] },
};

const callOf = (kind, more = {}) =>
  ({ id: 'call', step: 'step', execution: 1, kind, ...slot, ...CASES[kind].asks, ...more }) as Call;
const kinds = Object.keys(CASES) as CallKind[];

describe.each(kinds)('%s', (kind) => {
  const definition = callDefinition(kind);
  const call = callOf(kind);

  test.each(CASES[kind].answers)('a script gives back %j, which is an answer of this kind', (answer) => {
    const builder = new ScriptBuilder([{ text: 'I am Ada.' }]);
    definition.toScript(call, answer, builder);
    expect(definition.fromScript(call, builder.build(undefined), () => undefined)?.answer).toEqual(answer);
    expect(definition.answerKeys.some((key) => key in answer)).toBe(true);
  });

  test('an empty script leaves it open, unless it is a timer or a placeholder', () => {
    expect(definition.fromScript(call, {}, () => undefined)?.answer).toEqual(
      { timer: { elapsed: true }, placeholder: { result: 'a' } }[kind as string],
    );
  });

  test('replay goes by what is asked, and not by where', () => {
    expect(asksTheSame(call, callOf(kind, { id: 'other', execution: 7, turn: 3 }))).toBe(true);
    expect(asksTheSame(call, callOf(kind, CASES[kind].changed))).toBe(false);
    expect(kinds.filter((other) => asksTheSame(call, callOf(other)))).toEqual([kind]);
  });
});

test('only a review, a hand-over and a timer are parked', () => {
  expect(kinds.filter((kind) => isParked(callOf(kind)))).toEqual(['review', 'handover', 'timer']);
});

test("an agent's reply is good for the same model settings, whatever the fallback", () => {
  expect(asksTheSame(callOf('agent'), callOf('agent', { settings: { temperature: 0 } }))).toBe(false);
  expect(asksTheSame(callOf('agent'), callOf('agent', { fallbackModel: 'spare' }))).toBe(true);
});
