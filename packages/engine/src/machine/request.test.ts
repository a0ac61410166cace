import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { replayRun } from '../replay/replay.ts';
import { flowOfOneStep } from '../stand-ins/alone.ts';
import { rehearse } from '../testing/rehearse.ts';
import { testFromRun } from '../tests/from-run.ts';

const hook = { type: 'trigger', kind: 'webhook' };
const set = (values, rest = {}) => ({ type: 'set', values, ...rest });
const request = { method: 'PUT', query: { page: 2, token: 't' }, headers: { 'X-Event': 'push', Cookie: 'a=1' } };
const read = set({ method: '{{request.method}}', event: "{{= request.headers['x-event'] }}" });

test('conditions, formulas, templates, items and outputs read the request, as text and with no credential', () => {
  const each = { type: 'each', over: '[1]', collect: ['{{inner}}', '{{request.method}}'] };
  const steps = { hook, read, each, inside: set({ inner: '{{request.query.page}}' }, { parent: 'each' }) };
  const links = { 'hook>read': "request.method == 'PUT'", 'read>each': {} };
  const { stm, result } = rehearse(sketch(steps, links, { outputs: { all: '{{request}}' } }), { request });
  expect(stm).toMatchObject({ method: 'PUT', event: 'push', each: [['2', 'PUT']] });
  expect(result).toEqual({ all: { method: 'PUT', query: { page: '2' }, headers: { 'x-event': 'push' } } });
});

test("in a placeholder the flow's own key comes first, even where it has not been written", () => {
  const steps = {
    hook,
    read,
    own: set({ request: { method: 'by post' } }),
    after: set({ then: '{{request.method}}' }),
  };
  const flow = sketch(steps, { 'hook>read': {}, 'read>own': {}, 'own>after': {} });
  expect(rehearse(flow, { request }).stm).toEqual({ event: 'push', request: { method: 'by post' }, then: 'by post' });
  expect(flowOfOneStep(flow, 'after').steps[0].values).toEqual({ then: '{{stm.request.method}}' });
});

test('a webhook that nobody called has a bare POST, and another trigger or a called flow has none', () => {
  const from = (start) => sketch({ start, read }, { 'start>read': {} });
  expect(rehearse(from(hook)).stm).toMatchObject({ method: 'POST' });
  expect(rehearse(from({ type: 'trigger' }), { request }).stm.method).toBeUndefined();
  const caller = sketch({ hook, call: { type: 'flow', flow: 'inner' } }, { 'hook>call': {} });
  const inner = sketch({ read }, {}, { outputs: { method: '[{{request.method?}}]' } });
  expect(rehearse(caller, { request }, { inner }).stm.call).toEqual({ method: '[]' });
});

test('a kept test and a replay have the request', () => {
  const version = (when) => sketch({ hook, read }, { 'hook>read': when });
  const { events } = rehearse(version("request.method == 'PUT'"), { request });
  expect(rehearse(version("request.method == 'PUT'"), testFromRun('kept', events)).ran).toEqual(['hook', 'read']);
  const replayed = (when) => replayRun(compileFlow(version(when)), events);
  expect(replayed("request.method != 'POST'").verdict).toBe('same');
  expect(replayed("request.method == 'POST'").verdict).not.toBe('same');
});
