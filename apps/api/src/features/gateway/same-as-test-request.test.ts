import { compileFlow, eventsOf, reportOf, runScript } from '@signalbox/engine';
import { sketch } from '@signalbox/graph/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { APPROVE, DENY, REQUEST, registerAgent } from '../../testing/policies.ts';

const server = await serverForFile();
const admin = await server.as('admin');
const agent = server.withKey(await registerAgent(admin, 'support'));

const over = (limit) => ({ type: 'condition', when: { expression: `input.args.amount > ${limit}` } });
const review = (address) => ({ type: 'review', path: [{ reviewers: [address] }] });
const delegate = sketch(
  { go: REQUEST, big: over(5), deny: DENY, ask: review('inner@x.test') },
  {
    'go>big': null,
    'big>deny': { exit: 'yes' },
    'big>ask': { exit: 'no' },
  },
);
const { slug } = await server.publish(delegate);

const BLOCKS = [
  over(1),
  over(5),
  review('a@x.test'),
  review('b@x.test'),
  { type: 'join' },
  { type: 'flow', flow: slug },
];
const EXITS = { condition: ['yes', 'no'], review: ['approved', 'denied'] };

/** Three blocks and the two outcomes, each reached from one or two earlier steps. */
const policies = fc
  .tuple(fc.array(fc.constantFrom(...BLOCKS), { minLength: 3, maxLength: 3 }), fc.infiniteStream(fc.nat(11)))
  .map(([blocks, picks]) => {
    const steps = [REQUEST, ...blocks, DENY, APPROVE];
    const wires = {};
    for (let to = 1; to < steps.length; to++) {
      for (const from of [picks.next().value, picks.next().value].map((pick) => pick % Math.min(to, 4))) {
        wires[`s${from}>s${to}`] = { exit: EXITS[steps[from].type]?.[picks.next().value % 2] };
      }
    }
    return sketch(Object.fromEntries(steps.map((step, place) => [`s${place}`, step])), wires);
  });

test('Test request and the gateway give one answer and ask the same people, and nobody once it is denied', async () => {
  const { id } = await server.createFlow(delegate);
  const seen = new Set();
  const property = fc.asyncProperty(policies, async (policy) => {
    await server.publish(policy, { id, activate: true });
    for (const amount of [0, 3, 9, 'nine']) {
      const request = { tool: 'pay', server: '', agent: { slug: 'support' }, args: { amount } };
      const events = runScript(
        compileFlow(policy, () => delegate),
        { input: request },
      );
      const tried = reportOf(events);
      const real = await bodyOf(agent.post('/api/decisions', request));
      const reviews = await server.services.db.review.findMany({ where: { runId: real.id } });
      expect([real.decision, real.message]).toEqual([tried.outcome, tried.message]);
      expect(new Set(reviews.flatMap(({ reviewers }) => reviewers))).toEqual(new Set(tried.reviewers));
      expect(reviews.length > 0).toBe(real.decision === 'review');
      seen.add(eventsOf(events, 'noted').length > 0 ? 'deny beside a review' : real.decision);
    }
  });
  await fc.assert(property, { seed: 13, numRuns: 25, endOnFailure: true });
  expect([...seen].toSorted()).toEqual(['approve', 'deny', 'deny beside a review', 'review']);
}, 120_000);
