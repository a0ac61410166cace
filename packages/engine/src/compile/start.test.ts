import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { rehearse } from '../testing/rehearse.ts';

const inputs = {
  weight: { type: 'number' },
  'box.width': { type: 'number' },
  'to.city': { type: 'text', required: true },
  'to.floor': { type: 'number' },
};
const weighing = (kind) =>
  sketch({ go: { type: 'trigger', kind }, weigh: {} }, { 'go>weigh': 'exists(input.weight)' }, { inputs });
const input = { weight: null, box: null, to: { city: 'Graz', floor: null }, undeclared: null };

test('null for an optional input is as if left out', () => {
  const { events, ran } = rehearse(weighing('manual'), { input });
  expect(events[0].input).toEqual({ to: { city: 'Graz' }, undeclared: null });
  expect(ran).toEqual(['go']);
});

test("in a policy's request it is let through as it is", () => {
  const { events, ran } = rehearse(weighing('request'), { input });
  expect(events[0].input).toEqual(input);
  expect(ran).toEqual(['go', 'weigh']);
});

test.each([
  ['manual', 'false'],
  ['request', 'true'],
])('a flow that a %s run calls reads it by the same rule', (kind, verdict) => {
  const caller = sketch({ go: { type: 'trigger', kind }, call: { type: 'flow', flow: 'inner' } }, { 'go>call': null });
  expect(rehearse(caller, { input }, { inner: weighing(kind) }).verdicts['call/go>weigh']).toBe(verdict);
});

test.each(['manual', 'request'])('null for a required input is refused at a %s trigger', (kind) => {
  expect(() => rehearse(weighing(kind), { input: { to: { city: null } } })).toThrow('must be text, but is null');
  expect(() => rehearse(weighing(kind), { input: { to: null } })).toThrow('needs "to" to be an object');
});

test('a failure trigger beside one other leaves no doubt where a run starts', () => {
  const alarm = { type: 'trigger', kind: 'failure' };
  expect(rehearse(sketch({ alarm, hook: { type: 'trigger', kind: 'webhook' } })).ran).toEqual(['hook']);
  expect(rehearse(sketch({ alarm })).ran).toEqual(['alarm']);
});

test('with no trigger named, a run starts at the one manual trigger', () => {
  const triggers = { hook: { type: 'trigger', kind: 'webhook' }, go: { type: 'trigger' } };
  expect(rehearse(sketch(triggers)).ran).toEqual(['go']);
  expect(() => rehearse(sketch({ ...triggers, again: { type: 'trigger' } }))).toThrow('several triggers');
});
