import { FlowShape, readableKeys } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { reportOf } from '../reports/report.ts';
import { runScript } from '../scripts/run-script.ts';

const SEEDS = Array.from({ length: 150 * Number(process.env.PROOFS_SCALE ?? 1) }, (_, place) => place + 1);
const options = { timeout: SEEDS.length * 400 };

/** Actions wired at random, with loops. Each is sent all the keys that it sees, and its reply picks its ways out. */
function randomCase(seed) {
  const [numbers] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 });
  const pick = (choices) => choices[numbers.next().value % choices.length];
  const ids = Array.from({ length: pick([4, 5, 6, 7, 8]) }, (_, place) => `s${place}`);
  const args = Object.fromEntries(ids.map((id) => [id, `{{${id}.visit?}}`]));
  const pairs = [
    ...ids.slice(1).flatMap((to, place) => [1, 2].map(() => [pick(ids.slice(0, place + 1)), to])),
    ...Array.from({ length: pick([0, 1, 2, 3]) }, () => [pick(ids), pick(ids)]),
  ];
  const wires = pairs.map(([from, to]) => [
    `${from}>${to}`,
    {
      when: pick([undefined, { expression: 'previous.way > 0' }, { expression: 'previous.way != 1' }]),
      maxRepeats: pick([undefined, undefined, 1, 2]),
    },
  ]);
  const flow = sketch(
    Object.fromEntries(ids.map((id) => [id, { type: 'action', tool: 'look', args }])),
    Object.fromEntries(wires),
    { settings: { maxLoopSteps: pick([4, 9]) } },
  );
  const ways = ids.map(() => Array.from({ length: 40 }, () => pick([0, 1, 2])));
  const run = (delayOf) => {
    const repliesOf = (id, place) =>
      ways[place].map((way, turn) => ({ result: { way, visit: turn + 1 }, delayMs: delayOf(id) }));
    const replies = Object.fromEntries(ids.map((id, place) => [id, repliesOf(id, place)]));
    return runScript(compileFlow(flow), { replies });
  };
  return { flow, ids, pick, run };
}

test('timing changes nothing that a step sees, nor how the run ends', options, () => {
  for (const seed of SEEDS) {
    const { ids, pick, run } = randomCase(seed);
    const [first, ...others] = [0, 1, 2, 3].map(() => {
      const { status, result, stm, steps } = reportOf(run(() => pick([0, 1, 7, 50])));
      return { status, result, stm, steps: ids.map((id) => steps.filter((step) => step.id === id)) };
    });
    expect(['completed', 'capped']).toContain(first.status);
    for (const other of others) expect(other, `seed ${seed}`).toEqual(first);
  }
});

/** Whether the writer ran upstream of the call: with no loop-back between, or before one that was taken to the caller. */
function ranUpstream(shape, writer, call, events) {
  const leadsTo = (id) => shape.earlierThan(shape.node(id)).has(shape.node(writer).index);
  const since = events.slice(events.findIndex(({ type, step }) => type === 'wrote' && step === writer));
  const made = since.findIndex((event) => event.call === call);
  if (made < 0) return false;
  if (leadsTo(call.step)) return true;
  const isLatest = eventsOf(since, 'call-made').findLast((event) => event.call.step === call.step).call === call;
  const loopBacks = eventsOf(since.slice(0, made), 'moved').filter(({ connection }) => shape.isLoopBack(connection));
  return isLatest && loopBacks.some(({ from, to }) => to === call.step && (from === writer || leadsTo(from)));
}

test(
  'a step sees each value whose chip it offers and whose writer ran upstream, and none without a chip',
  options,
  () => {
    const faults = [];
    let due = 0;
    for (const seed of SEEDS) {
      const { flow, ids, run } = randomCase(seed);
      const shape = new FlowShape(flow);
      for (const writer of ids) {
        // A step that starts after so slow a writer has waited for it.
        const events = run((id) => (id === writer ? 1_000_000 : 1));
        for (const { call } of eventsOf(events, 'call-made')) {
          const chips = readableKeys(shape, { node: shape.node(call.step), moment: 'entering' });
          const hasChip = chips.some(({ key }) => key === writer);
          const isDue = ranUpstream(shape, writer, call, events);
          const isSeen = call.args[writer] !== '';
          if (isDue) due++;
          if (isSeen ? !hasChip : isDue) faults.push(`seed ${seed}: ${writer} at ${call.id}`);
        }
      }
    }
    expect(faults).toEqual([]);
    expect(due).toBeGreaterThan(1000);
  },
);
