// These test the engine, and are here for the analyser's random flows.
import { atOnce, compileFlow, eventsOf, isOutsideEvent, Run } from '@signalbox/engine';
import { expect, test } from 'vitest';
import { withFailureHandling } from './random-failures.ts';
import { pickerOf, randomFlow } from './random-flow.ts';
import { randomListFlow } from './random-lists.ts';
import { oneRun } from './runs.ts';

const SEEDS = Array.from({ length: 250 * Number(process.env.PROOFS_SCALE ?? 1) }, (_, place) => place + 1);
const options = { timeout: SEEDS.length * 300 };

function randomRun(seed) {
  const pick = pickerOf(seed);
  const plain = seed % 4 === 0 ? randomListFlow(pick) : randomFlow(pick, true);
  const flow = seed % 3 === 0 ? withFailureHandling(plain, pick) : plain;
  const compiled = compileFlow(flow);
  const events = JSON.parse(JSON.stringify(oneRun(compiled, pick, true)));
  const placesOf = (holds) => events.flatMap((event, place) => (place > 0 && holds(event) ? [place] : []));
  return { pick, flow, compiled, events, placesOf };
}

const goOn = (run, events) => events.filter(isOutsideEvent).flatMap((event) => [event, ...run.feed(event)]);
const stored = (events) => JSON.parse(JSON.stringify(events));

test('a run that is resumed at any point goes on as if it had never stopped', options, () => {
  for (const seed of SEEDS) {
    const { compiled, events, placesOf } = randomRun(seed);
    for (const cut of placesOf(isOutsideEvent).slice(0, 12)) {
      const run = new Run(compiled);
      const rest = [...atOnce(run.retrace(events.slice(0, cut))), ...goOn(run, events.slice(cut))];
      expect(stored(rest), `seed ${seed} at ${cut}`).toEqual(events.slice(cut));
    }
  }
});

test('so does a preview that stood before any step', options, () => {
  for (const seed of SEEDS) {
    const { compiled, events, placesOf } = randomRun(seed);
    for (const cut of placesOf(({ type }) => type === 'step-started').slice(0, 8)) {
      const run = new Run(compiled);
      const rest = [...atOnce(run.retrace(events.slice(0, cut), true)), ...goOn(run, events.slice(cut))];
      expect(stored(rest), `seed ${seed} at ${cut}`).toEqual(events.slice(cut));
    }
  }
});

test('the whole log of a run is retraced with nothing to add', options, () => {
  for (const seed of SEEDS) {
    const { compiled, events } = randomRun(seed);
    expect(atOnce(new Run(compiled).retrace(events)), `seed ${seed}`).toEqual([]);
  }
});

/** Stands in for an engine with other rules: each value check is decided the other way, and Set writes something else. */
function underOtherRules(flow) {
  const flipped = (when) => (when?.expression ? { expression: `not (${when.expression})` } : when);
  return {
    ...flow,
    settings: { maxLoopSteps: 5 },
    steps: flow.steps.map((step) => ({
      ...step,
      when: flipped(step.when),
      ...(step.values && { values: { ...step.values, m: 'z' } }),
    })),
    connections: flow.connections.map((connection) => ({ ...connection, when: flipped(connection.when) })),
  };
}

test('under other rules, a run waits for the very calls that its log has open', options, () => {
  let waited = 0;
  for (const seed of SEEDS) {
    const { flow, events, placesOf } = randomRun(seed);
    const other = compileFlow(underOtherRules(flow));
    for (const cut of placesOf(isOutsideEvent).slice(0, 12)) {
      const past = events.slice(0, cut);
      const closed = [...eventsOf(past, 'call-answered'), ...eventsOf(past, 'call-withdrawn')].map(({ call }) => call);
      const open = eventsOf(past, 'call-made').flatMap(({ call }) => (closed.includes(call.id) ? [] : [call]));
      const run = new Run(other);
      expect(atOnce(run.retrace(past)), `seed ${seed} at ${cut}`).toEqual([]);
      expect(new Set(run.pendingCalls()), `seed ${seed} at ${cut}`).toEqual(new Set(open));
      waited += open.length;
    }
  }
  expect(waited).toBeGreaterThan(SEEDS.length);
});
