import { variablesReadBy } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { replayRun } from '../replay/replay.ts';
import { flowOfOneStep } from '../stand-ins/alone.ts';
import { rehearse } from '../testing/rehearse.ts';
import { testFromRun } from '../tests/from-run.ts';
import { compileFlow } from './compiled-flow.ts';

const go = { type: 'trigger' };
const set = (values, rest = {}) => ({ type: 'set', values, ...rest });
const env = { LIMIT: 500, SHOP: 'https://shop.example/v2', STRICT: true, UNREAD: 'x' };

test('conditions, formulas, templates, items, outputs and called flows read variables, and only those are logged', () => {
  const steps = {
    go,
    read: set({ twice: '{{= env.LIMIT * 2 }}' }),
    each: { type: 'each', over: '[1]', collect: '{{env.LIMIT}}' },
    inside: set({ inner: 1 }, { parent: 'each' }),
    call: { type: 'flow', flow: 'inner' },
  };
  const links = { 'go>read': '60 < env.LIMIT', 'read>each': {}, 'each>call': {} };
  const inner = sketch({ read: set({ a: 1 }) }, {}, { outputs: { strict: '{{env.STRICT}}' } });
  const { stm, events } = rehearse(sketch(steps, links), { env }, { inner });
  expect(stm).toMatchObject({ twice: 1000, each: [500], call: { strict: true } });
  expect(events[0].env).toEqual({ LIMIT: 500, STRICT: true });
});

test('an address starts a URL as it is, and the values after it are escaped', () => {
  const get = { type: 'action', tool: 'http', args: { url: '{{env.SHOP}}/orders/{{input.id}}' } };
  const { events } = rehearse(sketch({ get }), { env, input: { id: 'a/b' } });
  expect(events.find(({ type }) => type === 'call-made').call.args.url).toBe('https://shop.example/v2/orders/a%2Fb');
});

test("in a placeholder the flow's own key comes first, and a formula still reads the variable", () => {
  const after = set({ own: '{{env.SHOP}}', limit: '{{= env.LIMIT }}' });
  const flow = sketch({ first: set({ env: { SHOP: 'mine' } }), after }, { 'first>after': {} });
  expect(rehearse(flow, { env }).stm).toMatchObject({ own: 'mine', limit: 500 });
  expect(variablesReadBy(flow)).toEqual(['LIMIT']);
  expect(flowOfOneStep(flow, 'after').steps[0].values.own).toBe('{{stm.env.SHOP}}');
});

test('no run starts without a variable that a condition reads, while a placeholder is missing as any other', () => {
  const flow = sketch({ go, big: set({ a: 1 }) }, { 'go>big': 'input.amount > env.LIMIT' });
  expect(() => rehearse(flow, { env: { OTHER: 1 } })).toThrow('The flow reads env.LIMIT, which has no value.');
  const { stm } = rehearse(sketch({ read: set({ text: '[{{env.PATH?}}{{env?}}{{env.constructor?}}]' }) }), { env });
  expect(stm).toEqual({ text: '[]' });
});

test('a kept test and a replay have the logged values', () => {
  const version = (when) => sketch({ go, big: set({ a: 1 }) }, { 'go>big': when });
  const { events } = rehearse(version('env.LIMIT > 100'), { env });
  expect(testFromRun('kept', events).env).toEqual({ LIMIT: 500 });
  expect(replayRun(compileFlow(version('env.LIMIT > 200')), events).verdict).toBe('same');
  expect(replayRun(compileFlow(version('env.LIMIT > 600')), events).verdict).toBe('changed');
});
