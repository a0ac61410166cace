import { compileFlow, pathOf, runScript } from '@signalbox/engine';
import { applyEdits } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { lintFlow } from '../../lint-flow.ts';
import { proveFlow } from '../index.ts';

const act = { type: 'action', tool: 'shop.send' };
const [success, failure] = ['success', 'failure'].map((result) => ({ when: { result } }));
const branch = (when) => ({ type: 'condition', when });
const ignored = (flow, findFlow) => proveFlow(flow, findFlow).problems.filter(({ rule }) => rule === 'ignored-failure');
const played = (flow, script) => pathOf(runScript(compileFlow(flow), script));

test.each([
  ['connected', { 'charge>book': success, 'book>tell': null }, ['book']],
  ['in top-to-bottom order', {}, ['charge', 'book']],
])('with steps %s, the witness fails one step, and each fix keeps the Action from it', (_, wires, warned) => {
  const flow = sketch({ charge: act, book: act, tell: act }, wires);
  expect(ignored(flow).map(({ at }) => at)).toEqual(warned);
  const { message, witness, fixes } = ignored(flow).at(-1);
  expect(message).toMatch(/^If "book" fails, "tell" still calls its tool/);
  expect(played(flow, witness)).toMatchObject({ ran: ['charge', 'book', 'tell'], failed: ['book'] });

  expect(fixes.map(({ label }) => label)).toEqual(['Go on only on Success', 'Add a Failure way', 'Stop on a failure']);
  const mended = fixes.map(({ edits }) => applyEdits(flow, edits));
  expect(mended.map((each) => played(each, witness).ran.join())).toEqual([
    'charge,book',
    expect.stringMatching(/^charge,book,failed[_\d]*$/),
    'charge,book',
  ]);
  for (const each of mended) {
    expect([...lintFlow(each), ...ignored(each).filter(({ at }) => at === 'book')]).toEqual([]);
    expect(played(each, { replies: { ...witness.replies, book: [{ result: 1 }] } }).ran).toContain('tell');
  }
});

test.each([
  [
    'an undecided Condition takes No',
    { a: act, off: branch({ expression: 'stm.a.percent > 2' }), b: act },
    { 'a>off': null, 'off>b': { exit: 'no' } },
  ],
  ['a task stands between', { a: act, write: {}, b: act }, { 'a>write': null, 'write>b': success }, 'none'],
  ['a task fails', { a: {}, keep: { type: 'set' }, b: act }, { 'a>keep': null, 'keep>b': null }],
  [
    'a Failure way stands beside an always-connection',
    { a: act, stop: { type: 'end' }, b: act },
    { 'a>stop': failure, 'a>b': null },
  ],
  ['the Action allows a blank', { a: {}, b: { ...act, args: { text: '{{a?}}' } } }, { 'a>b': null }],
  ['the Action comes in the next round', { b: act, a: {} }, { 'b>a': success, 'a>b': { maxRepeats: 1 } }],
  ['the Action fails for the blank', { a: {}, b: { ...act, args: { text: '{{a}}' } } }, { 'a>b': null }, 'none'],
  ['a value check is undecided', { a: act, b: act }, { 'a>b': 'stm.a.ok' }, 'none'],
  ['the Action is on the Failure way', { a: act, b: act }, { 'a>b': failure }, 'none'],
  [
    'a Condition reads .error',
    { a: act, bad: branch({ expression: 'exists(stm.a.error)' }), b: act },
    { 'a>bad': null, 'bad>b': { exit: 'yes' } },
    'none',
  ],
  [
    'a Route has a case for it',
    { a: act, pick: { type: 'route' }, ok: { type: 'end' }, b: act },
    { 'a>pick': null, 'pick>b': { exit: 'otherwise' }, 'pick>ok': success },
    'none',
  ],
  [
    'the Action is on a branch beside it',
    { go: { type: 'trigger' }, a: act, b: act },
    { 'go>a': null, 'go>b': null },
    'none',
  ],
  ['only another failure leads to it', { first: act, a: act, b: act }, { 'first>a': failure, 'a>b': null }, 'none'],
  [
    'a policy fails closed',
    { go: { type: 'trigger', kind: 'request' }, a: act, b: act },
    { 'go>a': null, 'a>b': null },
    'none',
  ],
])('where %s', (_, steps, wires, none = undefined) => {
  const flow = sketch(steps, wires);
  expect(ignored(flow).map(({ at }) => at)).toEqual(none ? [] : ['a']);
  expect(proveFlow(flow).notProved).toEqual([]);
});

test('a Sub-flow is reported if the flow that it calls can fail', () => {
  const flow = sketch({ a: { type: 'flow', flow: 'inner' }, b: act }, { 'a>b': null });
  expect(ignored(flow, () => sketch({ pay: act }))).toMatchObject([{ at: 'a' }]);
  expect(proveFlow(flow, () => sketch({ keep: { type: 'set' } }))).toMatchObject({ problems: [], notProved: [] });
});

test('a connection that has a condition keeps it, behind the check for Success', () => {
  const flow = sketch({ charge: act, ship: act }, { 'charge>ship': 'input.rush == true or previous.paid == true' });
  const [{ witness, fixes }] = ignored(flow);
  expect(fixes).toHaveLength(3);
  for (const mended of fixes.map(({ edits }) => applyEdits(flow, edits))) {
    expect([...lintFlow(mended), ...ignored(mended)]).toEqual(lintFlow(flow));
    expect(played(mended, witness).ran).not.toContain('ship');
    const ships = (paid) =>
      played(mended, { input: { rush: false }, replies: { charge: [{ result: { paid } }] } }).ran.includes('ship');
    expect([ships(true), ships(false)]).toEqual([true, false]);
  }
});
