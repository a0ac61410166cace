import { readdirSync, readFileSync } from 'node:fs';
import { compileFlow, pathOf, runScript } from '@signalbox/engine';
import { readFlow } from '@signalbox/graph';
import { describe, expect, test } from 'vitest';
import { dismiss, splitDismissed } from '../../dismissed.ts';
import { lintFlow } from '../../lint-flow.ts';
import { sketch } from '../../testing/sketch.ts';
import { proveFlow, proveGuarantees, suggestGuarantees } from '../index.ts';

const go = { type: 'trigger' };
const request = { type: 'trigger', kind: 'request' };
const action = { type: 'action', tool: 'pay' };
const review = { type: 'review' };
const join = { type: 'join' };
const [yes, no, approved] = ['yes', 'no', 'approved'].map((exit) => ({ exit }));
const end = (outcome) => ({ type: 'end', outcome });
const check = (expression) => ({ type: 'condition', when: { expression } });
const inputs = { amount: { type: 'number', required: true } };
const large = { expression: 'input.amount > 500' };

const having = (flow, guarantee) => ({ ...flow, guarantees: [{ id: 'g', ...guarantee }] });
const proofOf = (flow, guarantee, called = {}) => proveGuarantees(having(flow, guarantee), (name) => called[name])[0];
const statusOf = (...given) => proofOf(...given).status;
const witnessed = (flow, guarantee, called = {}) =>
  pathOf(
    runScript(
      compileFlow(flow, (name) => called[name]),
      proofOf(flow, guarantee, called).witness,
    ),
  );

const refunds = (limit) =>
  sketch(
    { go, big: check(`input.amount > ${limit}`), ask: review, pay: action },
    { 'go>big': null, 'big>ask': yes, 'big>pay': no, 'ask>pay': approved },
    { inputs },
  );
const overLimit = { given: large, step: 'pay', after: ['ask'] };

describe('problems', () => {
  test('a broken guarantee has a witness, and is not dismissed', () => {
    const flow = {
      ...having(refunds(1000), overLimit),
      dismissed: [{ rule: 'broken-guarantee', at: 'g', reason: 'Fine' }],
    };
    const [problem] = splitDismissed(flow, proveFlow(flow).problems).active;
    expect(problem).toMatchObject({ rule: 'broken-guarantee', at: 'g', witness: { input: { amount: 1000 } } });
    expect(dismiss(flow, problem, 'Fine')).toEqual([]);
    expect(proveFlow(having(refunds(500), overLimit)).problems).toEqual([]);
  });

  test.each([
    [{ once: 'pai' }, 'broken-reference'],
    [{ always: ['go>big'] }, 'broken-reference'],
    [{ id: 'pay', once: 'pay' }, 'broken-reference'],
    [{ given: { expression: 'input.amount >' }, once: 'pay' }, 'syntax'],
    [{ step: 'pay', requires: { expression: 'stm.total > 1' } }, 'unknown-key'],
  ])('%j is a %s', (guarantee, rule) => {
    expect(lintFlow(having(refunds(500), guarantee)).map((problem) => problem.rule)).toEqual([rule]);
  });

  test('what names nothing, or cannot be read, is never proved', () => {
    expect(statusOf(refunds(500), { never: ['pai'] })).toBe('unproved');
    expect(statusOf(refunds(500), { given: { expression: '>' }, never: ['pay'] })).toBe('unproved');
  });
});

describe('loops', () => {
  const retried = (wires) =>
    sketch({ go, ask: review, pay: action, again: review }, { 'go>ask': null, 'ask>pay': approved, ...wires });
  const failure = { when: { result: 'failure' }, maxRepeats: 2 };

  test('an approval is good for one payment', () => {
    expect(statusOf(retried({ 'pay>ask': failure }), { step: 'pay', after: ['ask'] })).toBe('proved');
    expect(witnessed(retried({ 'pay>pay': failure }), { step: 'pay', after: ['ask'] }).ran).toEqual([
      'go',
      'ask',
      'pay',
      'pay',
    ]);
    const askedAgain = retried({ 'pay>again': failure, 'again>pay': approved });
    expect(statusOf(askedAgain, { step: 'pay', after: ['ask', 'again'] })).toBe('proved');
  });

  test('what follows a loop runs once, and always if the cap is out of reach', () => {
    const redrafted = (maxRepeats) =>
      sketch(
        { draft: {}, judge: { type: 'route' }, send: action },
        {
          'draft>judge': null,
          'judge>draft': { when: { question: 'Again?' }, maxRepeats },
          'judge>send': { exit: 'otherwise' },
        },
      );
    expect(statusOf(redrafted(), { once: 'send' })).toBe('proved');
    expect(statusOf(redrafted(3), { always: ['send'] })).toBe('proved');
    expect(statusOf(redrafted(), { always: ['send'] })).toBe('broken');
  });

  test('a chat that ends has come to its end', () => {
    const prompt = { type: 'prompt', greeting: 'Hello' };
    const flow = sketch({ ask: prompt, book: action }, { 'ask>book': null });
    expect(statusOf(flow, { always: ['book'] })).toBe('proved');
  });
});

test('two items can take ways that one item cannot', () => {
  const inBody = (step) => ({ ...step, parent: 'all' });
  const flow = sketch(
    {
      all: { type: 'each', over: 'input.amounts' },
      big: inBody(check('stm.item > 5')),
      a: inBody(join),
      b: inBody(join),
    },
    { 'big>a': yes, 'big>b': no },
    { inputs: { amounts: { type: 'list', required: true, items: { type: 'number' } } } },
  );
  expect(statusOf(flow, { never: ['a', 'b'] })).toBe('broken');
  expect(statusOf(flow, { once: 'a' })).toBe('proved');
  expect(statusOf(flow, { step: 'a', requires: { expression: 'stm.item > 5' } })).toBe('proved');
});

test('in a witness only what must fail does', () => {
  const flow = sketch(
    { first: {}, second: {}, third: { ...action, args: { note: '{{input.note}}' } }, alert: join },
    {
      'first>second': null,
      'second>third': { when: { result: 'failure' } },
      'third>alert': null,
    },
  );
  expect(witnessed(flow, { never: ['alert'] }).failed).toEqual(['second']);
});

test('a witness is found through a formula that the analyser does not follow', () => {
  const both = { ...inputs, count: inputs.amount };
  const flow = sketch(
    { big: check('input.amount * input.count > 500'), pay: action },
    { 'big>pay': yes },
    { inputs: both },
  );
  expect(statusOf(flow, { never: ['pay'] })).toBe('broken');
});

describe('called flows', () => {
  const limit = (amount) =>
    sketch(
      { request, big: check(`input.args.amount > ${amount}`), deny: end('deny') },
      { 'request>big': null, 'big>deny': yes },
    );
  const policy = sketch(
    { request, limits: { type: 'flow', flow: 'limit' }, approve: end('approve') },
    { 'request>limits': null, 'limits>approve': null },
  );
  const denied = { given: { expression: 'input.args.amount > 500' }, outcome: ['deny'] };

  test("their outcome is the caller's", () => {
    expect(statusOf(policy, denied, { limit: limit(500) })).toBe('proved');
    expect(witnessed(policy, denied, { limit: limit(600) }).ran.at(-1)).toBe('approve');
  });

  test('one that is not found proves nothing', () => {
    const guarantee = { given: denied.given, outcome: ['deny', 'review'] };
    expect(proofOf(policy, guarantee)).toMatchObject({
      status: 'unproved',
      lostAt: 'limits',
      reason: expect.stringContaining('the flow "limit" was not found'),
    });
    expect(statusOf(policy, { never: ['limits/deny'] })).toBe('unproved');
  });

  test('what they are given and what they give is followed', () => {
    const caller = sketch(
      { size: { type: 'flow', flow: 'sizes', input: { amount: '{{input.amount}}' } }, pay: action },
      { 'size>pay': "stm.size.band == 'small'" },
      { inputs },
    );
    const band = (value) => ({ type: 'set', values: { band: value } });
    const sizes = (amount) => ({
      sizes: sketch(
        { big: check(`input.amount > ${amount}`), large: band('large'), small: band('small') },
        { 'big>large': yes, 'big>small': no },
        { inputs, outputs: { band: '{{band}}' } },
      ),
    });
    expect(statusOf(caller, { given: large, never: ['pay'] }, sizes(500))).toBe('proved');
    expect(statusOf(caller, { given: large, never: ['pay'] }, sizes(600))).toBe('broken');
    expect(statusOf(caller, { step: 'pay', after: ['size/small'] }, sizes(500))).toBe('proved');
  });

  test('an id that the called flow lacks is a broken reference', () => {
    const { problems } = proveFlow(having(policy, { never: ['limits/refuse'] }), () => limit(500));
    expect(problems).toMatchObject([{ rule: 'broken-reference', at: 'g' }]);
  });
});

describe('ordinary flows are settled', () => {
  test('what follows a For each always runs', () => {
    const all = { type: 'each', over: 'input.rows' };
    const flow = sketch({ all, pay: { ...action, parent: 'all' }, mail: action }, { 'all>mail': null });
    expect(statusOf(flow, { always: ['mail'] })).toBe('proved');
  });

  test('a Wait fails for the lengths that it refuses, and no others', () => {
    const rest = { type: 'wait', seconds: '{{input.amount}}', onFailure: 'stop' };
    const flow = sketch({ rest, pay: action }, { 'rest>pay': null }, { inputs });
    const given = (expression) => statusOf(flow, { given: { expression }, always: ['pay'] });
    expect(['input.amount >= 0 and input.amount < 60', 'input.amount < 60', 'input.amount > 0'].map(given)).toEqual([
      'proved',
      'broken',
      'broken',
    ]);
  });

  test('a formula that `given` has worked out does not fail a step', () => {
    const total = { type: 'set', values: { total: '{{= input.amount * input.count }}' } };
    const flow = sketch(
      { total, big: check('stm.total > 500'), pay: action },
      { 'total>big': null, 'big>pay': no },
      { inputs: { ...inputs, count: inputs.amount } },
    );
    expect(statusOf(flow, { given: { expression: 'input.amount * input.count > 500' }, never: ['pay'] })).toBe(
      'proved',
    );
  });

  test('a witness may start at another time, or have a negative number', () => {
    const flow = sketch({ open: check("now() < '2030-01-01'"), pay: action }, { 'open>pay': yes });
    expect(proofOf(flow, { always: ['pay'] }).witness).toMatchObject({ now: expect.stringMatching(/^2030/) });
    const either = { ...overLimit, given: { expression: 'abs(input.amount) > 500' } };
    expect(proofOf(refunds(500), either).witness.input.amount).toBeLessThan(-500);
  });
});

describe('suggestions', () => {
  test('an approval that large amounts need, unless that is stated', () => {
    expect(suggestGuarantees(refunds(500))).toEqual([{ id: 'pay_approved', ...overLimit }]);
    expect(suggestGuarantees(having(refunds(500), { ...overLimit, after: ['ask>pay'] }))).toEqual([]);
  });

  test('none that any flow would keep', () => {
    expect(suggestGuarantees(sketch({ go, draft: {}, send: action }))).toEqual([]);
    expect(suggestGuarantees(sketch({ go, send: action }, { 'go>send': 'input.a > 1 and input.a < 0' }))).toEqual([]);
  });
});

const examples = new URL('../../../../../examples/', import.meta.url);
const example = (name) => readFlow(readFileSync(new URL(name, examples), 'utf8'));

test("the examples' guarantees are proved, and so is all that is suggested for them", () => {
  const flows = readdirSync(examples)
    .filter((name) => name.endsWith('.yaml'))
    .map(example);
  const proofs = flows.flatMap((flow) => {
    const guarantees = [...(flow.guarantees ?? []), ...suggestGuarantees(flow)];
    return proveGuarantees({ ...flow, guarantees });
  });
  expect(new Set(proofs.map(({ status }) => status))).toEqual(new Set(['proved']));
});
