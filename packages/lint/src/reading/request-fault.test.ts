import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { proveFlow } from '../proofs/prove-flow.ts';
import { checking, fixed, found, sketch } from '../testing/sketch.ts';

const hook = { type: 'trigger', kind: 'webhook' };
const filling = (text: string, values = {}) =>
  sketch({ hook, a: { type: 'set', values }, b: { type: 'end', message: text } }, { 'hook>a': {}, 'a>b': {} });

test('what a request has is no problem', () => {
  expect(
    lintFlow(checking("request.method == 'GET' and request.query['hub.mode'] == request.headers.accept", hook)),
  ).toEqual([]);
  expect(found('unknown-key', filling('{{request.headers.x-event}} {{request}}'))).toEqual([]);
  expect(found('unknown-key', filling('{{request.total}}', { request: { total: 1 } }))).toEqual([]);
});

test.each([
  ["request.metod == 'GET'", "request.method == 'GET'"],
  ["request.headers['X-Event'] == 'a'", "request.headers['x-event'] == 'a'"],
  ['request.body.total > 1', 'input.total > 1'],
])('%s is changed to %s', (when, expression) => {
  expect(fixed('unknown-key', checking(when, hook)).connections[0].when).toMatchObject({ expression });
});

test('a credential, a flow with no webhook and a parameter taken for a number are told of', () => {
  expect(found('unknown-key', filling('{{request.headers.authorization}}'))[0].message).toContain('credential');
  expect(found('unknown-key', checking("request.method == 'GET'"))[0].message).toContain('Only a run that a webhook');
  expect(found('type-mismatch', checking('request.query.page > 1', hook))).toHaveLength(1);
});

test('proofs know the methods, and a witness brings its request', () => {
  const branching = (one, other) =>
    sketch({ hook, a: { type: 'end' }, b: { type: 'end' } }, { 'hook>a': one, 'hook>b': other });
  const proved = (flow, rule) => proveFlow(flow).problems.filter((problem) => problem.rule === rule);
  const never = branching("request.method == 'GET' and request.method == 'PUT'", 'true');
  expect(proved(never, 'never-true')).toMatchObject([{ at: 'hook>a' }]);
  const gap = branching("request.query.kind != 'x'", "request.method != 'PATCH'");
  expect(proved(gap, 'gap')[0].witness.request).toMatchObject({ method: 'PATCH', query: { kind: 'x' } });
});
