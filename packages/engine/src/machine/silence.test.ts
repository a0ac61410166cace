import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { eventsOf } from '../reports/exchanges.ts';
import { scriptFromRun } from '../scripts/from-run.ts';
import { rehearse } from '../testing/rehearse.ts';

const ask = { type: 'prompt', greeting: 'Hi' };
const action = { type: 'action', tool: 'shop' };
const subagent = { type: 'subagent' };
const end = (message) => ({ type: 'end', message });
const [success, failure] = ['success', 'failure'].map((result) => ({ when: { result } }));
const [up, down] = [{ result: 1 }, { error: 'Down' }];
const silencesIn = ({ events }) => eventsOf(events, 'no-reply').map(({ reason, isOver }) => [reason, isOver]);

describe('a user who is left without a reply', () => {
  const lookUp = (bye, wires, ...replies) =>
    rehearse(sketch({ ask, look: action, bye }, { 'ask>look': 'true', ...wires }), {
      messages: ['Go'],
      replies: { look: replies },
    });
  const failed = [['"look" failed: Down', true]];

  test.each([
    ['a lookup fails with no way on', end('Bye'), success, down, failed],
    ['a failure leads to an End with no message', end(), failure, down, failed],
    ['no connection passes', end('Bye'), 'false', up, [['The run ended before any step answered.', true]]],
    ['not where the End apologises', end('Sorry'), failure, down, []],
    ['an End has no message', end(), success, up, [['The run ended before any step answered.', true]]],
  ])('is on the record when %s', (_, bye, way, reply, silences) => {
    expect(silencesIn(lookUp(bye, { 'look>bye': way }, reply))).toEqual(silences);
  });

  test('the loop cap is a cause, after a failure that led to it, but a try that was made up for is none', () => {
    const wires = { 'look>bye': success, 'look>look': failure };
    expect(silencesIn(lookUp(end(), wires, down, up))).toEqual([['The run ended before any step answered.', true]]);
    const cap = 'The loop cap of 40 steps was reached, so "look" does not run again.';
    expect(silencesIn(lookUp(end(), wires, down))).toEqual([[`"look" failed: Down\n${cap}`, true]]);
    expect(silencesIn(lookUp(end(), { 'look>bye': failure, 'look>look': success }, up))).toEqual([[cap, true]]);
  });

  test('also after "one moment", and not for side work that fails after the goodbye', () => {
    const replies = { ask: [{ text: 'One moment', done: true }], look: [down] };
    const alone = sketch({ ask, look: action }, { 'ask>look': null });
    expect(silencesIn(rehearse(alone, { messages: ['Go'], replies }))).toEqual(failed);
    const beside = sketch(
      { ask, go: { type: 'set' }, look: action, bye: end('Bye') },
      { 'ask>go': null, 'go>look': null, 'go>bye': null },
    );
    expect(silencesIn(rehearse(beside, { messages: ['Go'], replies }))).toEqual([]);
  });

  test('an empty reply leaves the chat open, and a failed turn is not told twice', () => {
    const run = rehearse(sketch({ ask }), { messages: ['1', '2', '3'], replies: { ask: ['', down, 'Yes'] } });
    expect(silencesIn(run)).toEqual([['No step said anything.', false]]);
    expect(run.said).toEqual(['Hi', 'Yes']);
  });

  test('is no matter outside a chat', () => {
    expect(silencesIn(rehearse(sketch({ look: action }), { replies: { look: [down] } }))).toEqual([]);
  });
});

describe('sub-agents that transfer', () => {
  const bothWays = { routing: { transfer: true, transferBack: true } };
  const pair = sketch({ a: subagent, b: subagent }, { 'a>b': bothWays });
  const [toA, toB] = [{ transfer: 'a' }, { transfer: 'b' }];

  test('back and forth fail that turn early, and the next message starts afresh', () => {
    const run = rehearse(pair, { messages: ['1', '2'], replies: { a: [toB], b: [toA, 'Here'] } });
    expect(run).toMatchObject({ status: 'waiting', ran: ['a', 'b', 'a', 'b'], said: ['Here'] });
    expect(eventsOf(run.events, 'turn-failed')).toMatchObject([
      { step: 'a', error: expect.stringContaining('kept transferring') },
    ]);
    expect(rehearse(pair, { replies: { a: [toB], b: [toA] } }).status).toBe('capped');
  });

  test('a sub-task back and forth fail it, and the caller goes on', () => {
    const flow = sketch(
      { desk: subagent, a: subagent, b: subagent },
      { 'desk>a': { routing: { delegate: true } }, 'a>b': bothWays },
    );
    const run = rehearse(flow, {
      messages: ['1'],
      replies: { desk: [{ delegate: 'a' }, 'Sorry'], a: [toB], b: [toA] },
    });
    expect(run).toMatchObject({ status: 'waiting', ran: ['desk', 'a', 'b', 'a'], failed: ['a'], said: ['Sorry'] });
  });

  test('keep what they say meanwhile, as they do beside a tool or a delegation, also in a script', () => {
    const flow = sketch(
      { a: subagent, b: subagent, c: subagent },
      { 'a>b': bothWays, 'b>c': { routing: { delegate: true } } },
    );
    const replies = {
      a: [{ ...toB, text: 'B will help.' }],
      b: [
        { tool: 'shop', args: {}, result: 1, text: 'Looking.' },
        { delegate: 'c', task: 'Sum', text: 'Asking.' },
        'Done.',
      ],
      c: [{ tool: 'shop', args: {}, result: 1 }, '3'],
    };
    const run = rehearse(flow, {
      messages: ['1'],
      replies: { ...replies, c: [{ ...replies.c[0], text: 'Unheard' }, '3'] },
    });
    expect(run.said).toEqual(['B will help.', 'Looking.', 'Asking.', 'Done.']);
    expect(scriptFromRun(run.events).replies).toEqual(replies);
  });
});
