import { compileFlow } from '@signalbox/engine';
import { expect, test } from 'vitest';
import { compareBehaviour } from './compare-behaviour.ts';

const when = (condition) => (typeof condition === 'string' ? { expression: condition } : condition);
const link = (from, to, more = {}) => ({ id: `${from}-${to}`, from, to, ...more, when: when(more.when) });
const flow = (steps, connections, more = {}) => ({
  formatVersion: 1,
  name: 'Flow',
  agents: [{ id: 'clerk' }],
  steps,
  connections,
  ...more,
});
const compare = (before, after, called = [{}, {}]) =>
  compareBehaviour(...[before, after].map((each, side) => compileFlow(each, (name) => called[side][name])));
const told = ({ differences }) => differences.map(({ at, text }) => `${at}: ${text}`);
const changed = (document, id, fields) => ({
  ...document,
  steps: document.steps.map((step) => (step.id === id ? { ...step, ...fields } : step)),
});

const REQUEST = { id: 'request', type: 'trigger', kind: 'request' };
const policy = (large, small, [deny, goOn] = ['yes', 'no']) =>
  flow(
    [
      REQUEST,
      { id: 'large', type: 'condition', when: when(large) },
      { id: 'small', type: 'condition', when: when(small) },
      { id: 'deny', type: 'end', outcome: 'deny' },
      { id: 'approve', type: 'end', outcome: 'approve' },
    ],
    [
      link('request', 'large'),
      link('large', 'deny', { exit: deny }),
      link('large', 'small', { exit: goOn }),
      link('small', 'approve', { exit: 'yes' }),
    ],
    { inputs: { amount: { type: 'number', required: true } } },
  );
const LIMITS = policy('input.amount > 500', 'input.amount <= 20');

const REFUND = flow(
  [
    { id: 'limit', type: 'set', values: { limit: 500, note: 'Refund' } },
    {
      id: 'sums',
      type: 'task',
      agent: 'clerk',
      context: 'none',
      fields: { total: { type: 'number', required: true } },
    },
    { id: 'pay', type: 'action', tool: 'pay', args: { total: '{{sums.total}}', note: '{{note}}' } },
    { id: 'done', type: 'end', message: 'Paid' },
  ],
  [link('limit', 'sums'), link('sums', 'pay', { when: 'stm.sums.total <= stm.limit' }), link('pay', 'done')],
);

test('each pair of outcomes has an example, and what is newly approved comes first', () => {
  expect(told(compare(LIMITS, policy('input.amount >= 500', 'input.amount <= 50')))).toEqual([
    'small: A request with amount 50 went to review, and is now approved.',
    'large: A request with amount 500 went to review, and is now denied.',
  ]);
});

test('a condition that is turned round, with its exits, is the same', () => {
  expect(compare(LIMITS, policy('input.amount <= 500', '20 >= input.amount', ['no', 'yes'])).same).toBe(true);
});

test('but not where the value may be missing', () => {
  const [before, after] = [LIMITS, policy('input.amount <= 500', 'input.amount <= 20', ['no', 'yes'])];
  expect(told(compare({ ...before, inputs: {} }, { ...after, inputs: {} }))).toEqual([
    'large: A request went to review, and is now denied.',
  ]);
});

test('a value that is set is followed to the decision that it changes', () => {
  const { differences } = compare(REFUND, changed(REFUND, 'limit', { values: { limit: 300, note: 'Refund' } }));
  expect(differences).toMatchObject([
    {
      at: 'sums-pay',
      text: 'A run went from “sums” to “pay”, and now stops there.',
      reason: /was true, and is now false/,
    },
  ]);
});

test.for([
  ['a name and a position', 'sums', { name: 'Add up', position: { x: 1, y: 1 } }],
  ['a parting message', 'done', { message: 'It is paid' }],
  ['a value that nothing reads', 'limit', { values: { limit: 500, note: 'Refund', spare: 1 } }],
  ['the spelling of a template', 'pay', { args: { total: '{{ sums.total }}', note: '{{note}}' } }],
])('%s is no change', ([, id, fields]) => {
  expect(compare(REFUND, changed(REFUND, id, fields))).toEqual({ same: true, differences: [], doubts: [] });
});

test.for([
  ['instructions', changed(REFUND, 'sums', { instructions: 'Round down' }), 'sums'],
  ['the model', { ...REFUND, settings: { model: 'other' } }, 'sums'],
  ['the agent', { ...REFUND, agents: [{ id: 'clerk', role: 'Auditor' }] }, 'sums'],
  ['the arguments', changed(REFUND, 'pay', { args: { total: 1 } }), 'pay'],
  ['a value in the arguments', changed(REFUND, 'limit', { values: { limit: 500, note: 'Gift' } }), 'pay'],
  ['the declared input', { ...REFUND, inputs: { id: { type: 'text', required: true } } }, undefined],
])('a change of %s is not proved the same', ([, after, at]) => {
  const { same, doubts } = compare(REFUND, after);
  expect([same, doubts.map((doubt) => doubt.at)]).toEqual([null, [at]]);
});

test('nor is a change in the earlier work that a model is shown', () => {
  const before = changed(REFUND, 'sums', { context: 'upstream' });
  const after = changed(before, 'limit', { values: { limit: 500, note: 'Refund', spare: 1 } });
  expect(compare(before, after).doubts).toEqual([
    { at: 'sums', text: '“sums” may be given other values, so its result can differ.' },
  ]);
});

test('nor is a new name that heads such work, or that is in an error which is read', () => {
  const doubtsOf = (before, id) => compare(before, changed(before, id, { name: 'New' })).doubts.map(({ text }) => text);
  const shown = changed(REFUND, 'sums', { context: 'upstream' });
  expect(doubtsOf(shown, 'limit')).toEqual([
    '“sums” shows its model the work of “New” under a new name, so the reply can differ.',
  ]);
  expect(doubtsOf(shown, 'pay')).toEqual([]);
  const reporting = flow(
    [
      { id: 'rest', type: 'wait', seconds: '{{input.seconds}}' },
      { id: 'tell', type: 'action', tool: 'mail', args: { text: '{{previous.error}}' } },
    ],
    [link('rest', 'tell')],
  );
  expect(doubtsOf(reporting, 'rest')).toEqual([expect.stringContaining('in an error')]);
});

test('another deadline shows in a run that starts between the two', () => {
  const until = (date) => policy(`now() >= '${date}'`, 'input.amount <= 20');
  expect(compare(until('2030-01-01'), until('2031-01-01')).differences[0]).toMatchObject({
    witness: { now: '2030-01-01T00:00:01.000Z' },
    before: { outcome: 'deny' },
  });
});

test('in a loop, a rewritten condition is the same, and another limit shows in a later round', () => {
  const loop = (check, maxRepeats) =>
    flow(
      ['draft', 'check'].map((id) => ({ id, type: 'task', agent: 'clerk' })),
      [link('draft', 'check'), link('check', 'draft', { when: check, maxRepeats })],
    );
  const before = loop("'again' in stm.check", 1);
  expect(compare(before, loop("not ('again' not in stm.check)", 1)).same).toBe(true);
  expect(told(compare(before, loop("'again' in stm.check", 2)))).toEqual([
    'check-draft: A run stopped at “check”, and now goes on to “draft”.',
  ]);
});

test('a change in a called flow is proved harmless, or shown in a run of its caller', () => {
  const caller = flow(
    [REQUEST, { id: 'refunds', type: 'flow', flow: 'limits', when: when("input.tool == 'refund'") }],
    [link('request', 'refunds')],
    { inputs: LIMITS.inputs },
  );
  const calling = (limits) => compare(caller, caller, [{ limits: LIMITS }, { limits }]);
  expect(calling(policy('500 < input.amount', 'input.amount <= 20')).same).toBe(true);
  expect(told(calling(policy('input.amount >= 500', 'input.amount <= 50')))).toEqual([
    'refunds/small: A request with amount 50 and tool "refund" went to review, and is now approved.',
    'refunds/large: A request with amount 500 and tool "refund" went to review, and is now denied.',
  ]);
});

test('an approval that could be neither shown nor ruled out is told beside the differences', () => {
  const { differences, doubts } = compare(
    LIMITS,
    policy('input.amount >= 500', 'input.amount <= 20 or input.amount * input.amount == 1369'),
  );
  expect(differences.map(({ after }) => after.outcome)).not.toContain('approve');
  expect(doubts).toEqual([{ text: 'It could not be ruled out that a request is newly approved.' }]);
});
