import { readFileSync } from 'node:fs';
import { compileFlow } from '@signalbox/engine';
import { FlowShape, readFlow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { sampleFor, sampleOf, withArguments } from '../../flow-ui/runs/sample.ts';
import { requestLighting, tryRequest } from './try-request.ts';

const flow = readFlow(readFileSync(new URL('../../../../../examples/refund-policy.yaml', import.meta.url), 'utf8'));

test.each([
  [10, 'approve', { begin: 'dim', large: 'dim', not_large: 'lit', small: 'lit', approve: 'lit' }],
  [75, 'review', { begin: 'dim', large: 'dim', not_large: 'dim', small: 'dim', approve: 'dim' }],
  [600, 'deny', { begin: 'lit', large: 'lit', is_large: 'lit', small: 'dim' }],
  ['600', 'review', { begin: 'warning', large: 'warning', small: 'dim' }],
])('a refund of %j gives %s, and lights only the blocks that match', (amount, outcome, tones) => {
  const trace = tryRequest(compileFlow(flow), {
    tool: 'issue_refund',
    args: { amount, currency: 'USD', reason: 'duplicate_charge' },
  });
  const { lights } = requestLighting(trace, new FlowShape(flow));
  expect(trace.outcome).toBe(outcome);
  expect(Object.fromEntries(Object.keys(tones).map((id) => [id, lights.get(id)?.tone ?? 'dim']))).toEqual(tones);
});

test.each(['{"amount": ', '[1]'])('while the arguments are %s, the last that could be read stay', (text) => {
  const sample = withArguments(withArguments(sampleOf(), '{"amount": 1}'), text);
  expect(sample).toMatchObject({ request: { args: { amount: 1 } }, argumentsText: text, fault: expect.any(String) });
});

test('a sample from a schema has every argument, and keeps the agent', () => {
  const properties = { amount: { type: 'number' }, currency: { enum: ['USD'] }, order: { $ref: '#/$defs/order' } };
  const inputSchema = { properties, $defs: { order: { properties: { city: { type: 'string', default: 'Oslo' } } } } };
  const tool = { name: 'payments.refund', server: { slug: 'payments', tool: 'refund' }, inputSchema };
  expect(sampleFor(tool, sampleOf({ agent: { slug: 'support' } })).request).toEqual({
    tool: 'refund',
    server: 'payments',
    agent: { slug: 'support' },
    args: { amount: 0, currency: 'USD', order: { city: 'Oslo' } },
  });
});
