import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { LogAddresses } from '../addresses.ts';
import { compileFlow } from '../compile/compiled-flow.ts';
import { isOutsideEvent } from '../events.ts';
import { Run } from '../machine/run.ts';
import { replayRun } from '../replay/replay.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { ItemTable } from '../reports/items.ts';
import { pathInFlow } from '../reports/path.ts';
import { scratchpadAt } from '../reports/scratchpad-at.ts';
import { rehearse } from '../testing/rehearse.ts';
import { coverageOf } from '../tests/coverage.ts';
import { testFromRun } from '../tests/from-run.ts';
import { runTest } from '../tests/run-test.ts';

const set = (values) => ({ type: 'set', values });
const send = { type: 'action', tool: 'send', args: { n: '{{item}}' } };
const onFailure = { when: { result: 'failure' } };
const over = (fields, body, wires = {}, rest = {}) =>
  sketch(
    {
      all: { type: 'each', over: 'input.list', ...fields },
      ...Object.fromEntries(Object.entries(body).map(([id, step]) => [id, { parent: 'all', ...step }])),
      after: set({ got: '{{all}}' }),
    },
    wires,
    rest,
  );
const listOf = (length) => ({ list: [...Array(length).keys()] });
const callsIn = (events) => eventsOf(events, 'call-made').map(({ call }) => call);
const oneDown = { input: listOf(3), replies: { 'all/send': [{ result: 'ok' }], 'all[1]/send': [{ error: 'down' }] } };
const filtering = (limit = 0) =>
  over(
    { collect: '{{kept}}' },
    { big: { type: 'condition', when: { expression: `stm.item > ${limit}` } }, keep: set({ kept: '{{item}}' }) },
    { 'big>keep': { exit: 'yes' } },
  );

describe('the result', () => {
  test('keeps the order of the items, and nothing else that they wrote', () => {
    const flow = over({ as: 'ticket', concurrency: 3, collect: '{{index}}:{{ticket}}:{{sort}}' }, { sort: {} });
    const replies = { 'all/sort': ['bug'], 'all[0]/sort': [{ text: 'spam', delayMs: 50 }] };
    const got = ['0:a:spam', '1:b:bug', '2:c:bug'];
    expect(rehearse(flow, { input: { list: ['a', 'b', 'c'] }, replies }).stm).toEqual({ all: got, got });
  });

  test('is empty for no items, and the items themselves for no body', () => {
    expect(rehearse(over({}, { send }), { input: listOf(0) })).toMatchObject({
      ran: ['all', 'after'],
      stm: { got: [] },
    });
    expect(rehearse(over({}, {}), { input: { list: [null, 1] } }).stm.got).toEqual([null, 1]);
  });

  test('leaves out an item that collects nothing', () => {
    expect(rehearse(filtering(), { input: { list: [3, 0, 2] } }).stm.got).toEqual([3, 2]);
  });

  test('is collected from every branch of the item, and from what was written upstream', () => {
    const body = { fork: { type: 'join' }, a: set({ a: '{{item}}' }), b: set({ b: '{{vat}}' }) };
    const flow = over({ collect: ['{{a}}', '{{b}}'] }, body, { 'fork>a': null, 'fork>b': null });
    flow.steps.unshift({ id: 'rate', ...set({ vat: 0.2, a: 'outside' }) });
    expect(rehearse(flow, { input: { list: [7] } }).stm).toMatchObject({ got: [[7, 0.2]], a: 'outside' });
  });

  test('holds a list for each list inside', () => {
    const flow = over(
      {},
      { cells: { type: 'each', over: 'stm.item' }, copy: { ...set({ n: '{{item}}' }), parent: 'cells' } },
    );
    const { stm, ran } = rehearse(flow, { input: { list: [[1, 2], [3]] } });
    expect(stm.got).toEqual([[{ n: 1 }, { n: 2 }], [{ n: 3 }]]);
    expect(ran).toContain('all[1]/cells[0]/copy');
  });
});

describe('failures', () => {
  test.each([
    [{ list: 'abc' }, 'input.list is text, and not a list.'],
    [{}, 'input.list is missing, and not a list.'],
    [listOf(10_001), 'The list has 10,001 items, which is over the limit of 10,000. None of them was run.'],
  ])('what it cannot go through fails the step: %#', (input, error) => {
    expect(rehearse(over({}, { send }), { input })).toMatchObject({ ran: ['all', 'after'], stm: { all: { error } } });
  });

  test('the other items run, and then the step fails and names the failed', () => {
    const { stm, ran, failed } = rehearse(over({}, { send }), oneDown);
    expect(stm).toEqual({ all: { error: '1 of 3 items failed.\nall[1]: "send" failed: down' } });
    expect([ran.includes('all[2]/send'), failed]).toEqual([true, ['all[1]/send', 'all']]);
  });

  test('an error in `collect` fails the item', () => {
    const { stm } = rehearse(over({ collect: '{{= 1 / stm.item }}' }, {}), { input: listOf(2) });
    expect(stm.all.error).toContain('1 of 2 items failed.\nall[0]: Its result could not be collected.');
  });

  test('failed items may be skipped, with a note', () => {
    const { stm, notes } = rehearse(over({ onItemFailure: 'skip' }, { send }), oneDown);
    expect(stm.got).toEqual(['ok', 'ok']);
    expect(notes[0].text).toContain('1 of 3 items failed, and was left out');
  });

  test('one that takes a Failure connection fails no item, and is no result', () => {
    const handled = (spare) => rehearse(over({}, { send, spare }, { 'send>spare': onFailure }), oneDown).stm.got;
    expect(handled({})).toEqual(['ok', 'spare', 'ok']);
    expect(handled({ type: 'end' })).toEqual(['ok', 'ok']);
  });

  test('`stop` ends the item, and the run only if the For each fails', () => {
    const stopping = (fields) => over(fields, { send, next: {} }, {}, { settings: { onFailure: 'stop' } });
    const skipping = rehearse(stopping({ onItemFailure: 'skip' }), oneDown);
    expect(skipping).toMatchObject({ status: 'completed', skipped: ['all[1]/next'], stm: { got: ['next', 'next'] } });
    expect(rehearse(stopping({}), oneDown)).toMatchObject({ status: 'failed', skipped: ['all[1]/next', 'after'] });
  });

  test('an item that sends what another failed to send is no repeat of it', () => {
    const compiled = compileFlow(over({}, { send }));
    const run = new Run(compiled);
    const [first] = callsIn(run.feed({ type: 'run-started', start: 'all', input: { list: [1, 1] }, chat: false }));
    const [second] = callsIn(
      run.feed({ type: 'call-answered', call: first.id, answer: { error: 'lost', outcomeUnknown: true } }),
    );
    expect([first.id, second.id, second.repeats]).toEqual([
      'all@1[0]/send@1.tool.1',
      'all@1[1]/send@1.tool.1',
      undefined,
    ]);
  });

  test('a request that an item denies goes no further', () => {
    const flow = over({}, { no: { type: 'end', outcome: 'deny' } });
    flow.steps.unshift({ id: 'ask', type: 'trigger', kind: 'request' });
    expect(rehearse(flow, { input: listOf(1) })).toMatchObject({ outcome: 'deny', skipped: ['after'] });
  });
});

describe('limits', () => {
  test('no more items are at work than `concurrency` allows', () => {
    let [open, most] = [0, 0];
    for (const { type } of rehearse(over({ concurrency: 3 }, { a: {} }), { input: listOf(10) }).events) {
      open += Number(type === 'item-started') - Number(type === 'item-finished');
      most = Math.max(most, open);
    }
    expect(most).toBe(3);
  });

  test('each item has its own repeat limit and loop cap, and reads its replies from the start', () => {
    const again = { 'poll>poll': { when: { expression: "'wait' in stm.poll" }, maxRepeats: 1 } };
    const flow = over({}, { poll: {} }, again, { settings: { maxLoopSteps: 2 } });
    const { status, stm } = rehearse(flow, { input: listOf(3), replies: { 'all/poll': ['wait', 'ready'] } });
    expect([status, stm.got]).toEqual(['completed', ['ready', 'ready', 'ready']]);
  });

  test('10,000 items fit in a run, and no prompt holds the list', () => {
    const flow = over({ concurrency: 50 }, { sort: {} });
    flow.steps.unshift(
      { id: 'brief', type: 'task', agent: 'clerk' },
      { id: 'copy', ...set({ rows: '{{input.list}}' }) },
    );
    const { status, stm, events } = rehearse(flow, { input: { ...listOf(10_000), tone: 'dry' } });
    expect([status, stm.got.length]).toEqual(['completed', 10_000]);
    expect(callsIn(events).at(-1).messages[0].text).toContain(
      '## The item\n9999\n\n## brief\nbrief\n\n## The input\n{"tone":"dry"}\n',
    );
  });
});

describe('time', () => {
  const body = { began: set({ began: '{{= now() }}' }), pause: { type: 'wait', seconds: '{{item}}' } };
  const flow = over({ concurrency: 2, collect: "{{= formatDate(stm.began, 's') }}" }, body);
  flow.steps.push({ id: 'end', ...set({ ended: '{{= now() }}' }) });
  const { stm, events } = rehearse(flow, { input: { list: [30, 10, 5, 1] } });

  test('an item starts when it gets its place, and the run goes on when the last has ended', () => {
    expect(stm).toMatchObject({ got: ['0', '0', '10', '15'], ended: '2026-01-01T00:00:30Z' });
  });

  test('a replay gets the same times', () => {
    expect(replayRun(compileFlow(flow), events).verdict).toBe('same');
  });

  test('each item has all of its attempts', () => {
    const replies = { 'all/send': [{ error: 'busy' }, { result: 'ok' }] };
    const retrying = over({}, { send: { ...send, retry: { attempts: 2 } } });
    expect(rehearse(retrying, { input: listOf(2), replies }).stm.got).toEqual(['ok', 'ok']);
  });
});

describe('a run with items', () => {
  const flow = over(
    { concurrency: 2, onItemFailure: 'skip' },
    { send, check: { type: 'review' }, ok: {} },
    { 'send>check': null, 'check>ok': { exit: 'approved' } },
  );
  const compiled = compileFlow(flow);
  const { events } = rehearse(flow, { ...oneDown, reviews: { 'all/check': 'approved' } });

  test('waits for a review in one item while the others go on', () => {
    const waiting = rehearse(flow, { ...oneDown, reviews: { 'all[1]/check': 'approved', 'all[2]/check': 'approved' } });
    const [{ count, rows, totals }] = new ItemTable(waiting.events).lists.values();
    expect([waiting.status, count, rows.map(({ status }) => status)]).toEqual([
      'waiting',
      3,
      ['running', 'failed', 'ok'],
    ]);
    expect(totals).toEqual({ running: 1, ok: 1, 'left-out': 0, failed: 1 });
  });

  test('goes on from any point with nothing done twice', () => {
    for (const [cut, event] of events.entries()) {
      if (cut === 0 || !isOutsideEvent(event)) continue;
      const run = Run.resume(compiled, events.slice(0, cut));
      const rest = events
        .slice(cut)
        .filter(isOutsideEvent)
        .flatMap((next) => [next, ...run.feed(next)]);
      expect(rest).toEqual(events.slice(cut));
    }
  });

  test('keeps the results in its log, whatever it would collect today', () => {
    const cut = events.findLastIndex(isOutsideEvent);
    const other = compileFlow({ ...flow, steps: flow.steps.with(0, { ...flow.steps[0], collect: 'other' }) });
    const rest = Run.resume(other, events.slice(0, cut)).feed(events[cut]);
    expect(eventsOf(rest, 'wrote').at(-1).value).toEqual(['ok', 'other']);
  });

  test('has addresses that can be read off its log', () => {
    const addresses = new LogAddresses(events);
    expect(callsIn(events).map(({ id }) => addresses.ofCall(id))).toEqual(callsIn(events).map(({ id }) => id));
  });

  test('becomes a test that passes, and replays as the same', () => {
    expect(runTest(compiled, testFromRun('Again', events)).failures).toEqual([]);
    expect(replayRun(compiled, events).verdict).toBe('same');
  });

  test('shows what one item had written', () => {
    const { execution } = eventsOf(events, 'step-started').find(({ step }) => step === 'all[2]/ok');
    const sofar = events.slice(
      0,
      events.findIndex(({ type, step }) => type === 'wrote' && step === 'all'),
    );
    expect(scratchpadAt(sofar, execution)).toEqual({
      item: 2,
      index: 2,
      check: expect.objectContaining({ decision: 'approved' }),
      send: 'ok',
      ok: 'ok',
    });
  });
});

describe('inside a body', () => {
  const flow = filtering();
  const run = rehearse(flow, { input: listOf(2) });

  test('a path shows any item, or one', () => {
    expect(pathInFlow(run)).toMatchObject({ skipped: [], taken: ['big>keep'] });
    expect(pathInFlow(run, 'all[0]/')).toEqual({
      ran: ['all', 'big', 'after'],
      skipped: ['keep'],
      failed: [],
      taken: [],
    });
    expect(coverageOf(flow, [run])).toMatchObject({ covered: 1, total: 1 });
  });

  test('a test names one item or any, and is told where the run turned', () => {
    const resultOf = (expectation) =>
      runTest(compileFlow(flow), { name: 'One', input: listOf(2), expect: expectation });
    expect(resultOf({ visited: ['all/keep', 'keep'], skipped: ['all[0]/keep'] }).failures).toEqual([]);
    expect(resultOf({ visited: ['all[0]/keep'] }).leftPathAt).toMatchObject({ id: 'all[0]/big', verdict: 'false' });
    expect(resultOf({ skipped: ['all[0]/kep', 'al/keep'] }).failures).toEqual([
      '"all[0]/kep" should be skipped, but the flow has no such step.',
      '"al/keep" should be skipped, but the flow has no such step.',
    ]);
  });

  test('a replay finds a changed decision', () => {
    const { verdict, at, reason } = replayRun(compileFlow(filtering(1)), run.events);
    expect([verdict, at]).toEqual(['changed', 'big']);
    expect(reason).toContain('“big” in all[1] was true and is now false');
  });
});
