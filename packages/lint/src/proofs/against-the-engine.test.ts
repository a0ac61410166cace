import { compileFlow, eventsOf, pathOf, runScript, runTest } from '@signalbox/engine';
import { expect, test } from 'vitest';
import { generateTests, proveFlow } from './index.ts';
import { withFailureHandling } from './testing/random-failures.ts';
import { pickerOf, randomFlow } from './testing/random-flow.ts';
import { randomListFlow } from './testing/random-lists.ts';
import { withMemory } from './testing/random-memory.ts';
import { allRuns, oneRun } from './testing/runs.ts';
import { withFlowIds } from './witness/flow-ids.ts';

/** `npm run test:proofs` tries ten times as many. */
const SCALE = Number(process.env.PROOFS_SCALE ?? 1);
const options = { timeout: 120_000 * SCALE };

const seeds = (count) => Array.from({ length: count * SCALE }, (_, place) => place + 1);
const idOf = ({ at, place }) => (place?.[0] === 'back' ? `${at}.back` : at);
const hasFailure = (events) => pathOf(events).failed.length > 0;
const decisionsOn = (id, runs) =>
  runs.flatMap((events) => eventsOf(events, 'decided').filter((each) => each.id === id));
const isTrue = ({ verdict }) => verdict === 'true';

/** The claims that one of the runs shows to be false. */
function refuted({ problems, impossible }, runs) {
  const taken = new Set(runs.flatMap((events) => pathOf(events).taken));
  const isRefuted = {
    'never-true': (id) => decisionsOn(id, runs).some(isTrue),
    shadowed: (id) => decisionsOn(id, runs).some(isTrue),
    'always-true': (id) =>
      !decisionsOn(
        id,
        runs.filter((events) => !hasFailure(events)),
      ).every(isTrue),
    'endless-loop': (id) =>
      runs.some(
        (events) =>
          eventsOf(events, 'moved').some(
            ({ connection, by }) => id === (by === 'back' ? `${connection}.back` : connection),
          ) &&
          eventsOf(events, 'run-finished').length > 0 &&
          eventsOf(events, 'cap-reached').length === 0,
      ),
  };
  return [
    ...problems.filter((problem) => isRefuted[problem.rule]?.(idOf(problem))).map(({ rule, at }) => `${rule} ${at}`),
    ...impossible.filter((id) => taken.has(id)).map((id) => `impossible ${id}`),
  ];
}

function replays(flow, problem) {
  const { rule, at, witness } = problem;
  const events = withFlowIds(runScript(compileFlow(flow), witness));
  const decided = eventsOf(events, 'decided');
  const source = flow.connections.find(({ id }) => id === at);
  if (rule === 'overlap')
    return decided.some(
      (each) => isTrue(each) && [source.from, source.to].includes(each.step) && each.id !== idOf(problem),
    );
  if (rule === 'ignored-failure') {
    const failure = events.findIndex(({ step, status }) => step === at && status === 'failed');
    const acted = eventsOf(events.slice(failure), 'call-made').some(({ call }) => call.kind === 'tool' && !call.usedBy);
    // A For each fails with a step in its body.
    const isWithin = (id, each) => id !== undefined && (id === each || isWithin(stepOf(id).parent, each));
    const stepOf = (id) => flow.steps.find((step) => step.id === id);
    return acted && pathOf(events).failed.every((id) => isWithin(id, at) || isWithin(at, id));
  }
  if (rule === 'maybe-missing')
    return events.some((event) => event.step === (source?.to ?? at) && JSON.stringify(event).includes('No value for'));
  const own = decided.filter(({ step, id }) => step === at && id !== at);
  return own.some(({ execution }) => !own.some((other) => other.execution === execution && isTrue(other)));
}

/** Which of the rarer run rules came into play. */
function runRulesIn(flow, events) {
  const sourceOf = (id) => flow.connections.find((each) => each.id === id).from;
  const notes = eventsOf(events, 'noted').map(({ text }) => text);
  const moves = eventsOf(events, 'moved');
  const { ran, skipped } = pathOf(events);
  const capped = events.findIndex(({ type }) => type === 'cap-reached');
  const rules = {
    cleared: notes.some((text) => text.includes('was cleared')),
    'met after a skip': flow.connections.some(({ from, to }) => skipped.includes(from) && ran.includes(to)),
    'on past the cap': capped >= 0 && eventsOf(events.slice(capped), 'step-started').length > 0,
    'repeats anew': flow.connections.some(
      ({ id, maxRepeats }) =>
        moves.filter(({ connection, by }) => connection === id && by === 'connection').length > maxRepeats,
    ),
    'one way': notes.some((text) => text.includes('goes one way')),
    corrected: moves.some(({ by, to, connection }) => by === 'back' && to !== sourceOf(connection)),
    'not asked': notes.some((text) => text.includes('did not ask')),
  };
  return Object.keys(rules).filter((rule) => rules[rule]);
}

test('no run refutes a claim, and every witness replays, with loops and every type of step', options, () => {
  const rules = new Set();
  const faults = [];
  const reached = new Set();
  for (const seed of seeds(300)) {
    const pick = pickerOf(seed);
    const flow = randomFlow(pick, true);
    const proofs = proveFlow(flow);
    const compiled = compileFlow(flow);
    const runs = Array.from({ length: 60 }, () => oneRun(compiled, pick, true));
    const unshown = proofs.problems.filter((problem) => problem.witness && !replays(flow, problem));
    faults.push(
      ...[...refuted(proofs, runs), ...unshown.map(({ rule, at }) => `witness of ${rule} ${at}`)].map(
        (fault) => `seed ${seed}: ${fault}`,
      ),
    );
    for (const { rule } of proofs.problems) rules.add(rule);
    for (const events of runs) for (const rule of runRulesIn(flow, events)) reached.add(rule);
  }
  expect(faults).toEqual([]);
  expect([...reached].sort()).toEqual([
    'cleared',
    'corrected',
    'met after a skip',
    'not asked',
    'on past the cap',
    'one way',
    'repeats anew',
  ]);
  expect(rules.size).toBe(8);
});

test('no run refutes a claim where steps wait, retry and stop on a failure', options, () => {
  const faults = [];
  const seen = new Set();
  for (const seed of seeds(100)) {
    const pick = pickerOf(seed);
    const flow = withFailureHandling(
      seed % 4 === 0 ? randomListFlow(pick) : randomFlow(pick, true, seed % 4 === 1),
      pick,
    );
    const proofs = proveFlow(flow);
    const compiled = compileFlow(flow);
    const runs = Array.from({ length: 40 }, () => oneRun(compiled, pick, true));
    const unshown = proofs.problems.filter((problem) => problem.witness && !replays(flow, problem));
    const wrong = [...refuted(proofs, runs), ...unshown.map(({ rule, at }) => `witness of ${rule} ${at}`)];
    faults.push(...wrong.map((fault) => `seed ${seed}: ${fault}`));
    for (const event of runs.flat()) {
      if (event.call?.kind === 'timer') seen.add(event.call.before ? 'retry' : 'wait');
      if (event.type === 'run-finished' && event.status === 'failed') seen.add('failed');
      if (event.type === 'step-skipped' && event.reason.endsWith('which failed.')) seen.add('meeting stopped');
    }
  }
  expect(faults).toEqual([]);
  expect([...seen].sort()).toEqual(['failed', 'meeting stopped', 'retry', 'wait']);
});

test('no run refutes a claim where steps read and write memory, with a user or none', options, () => {
  const faults = [];
  const rules = new Set();
  const seen = new Set();
  for (const seed of seeds(60)) {
    const pick = pickerOf(seed);
    const flow = withMemory(randomFlow(pick, seed % 2 === 0), pick);
    const proofs = proveFlow(flow);
    const compiled = compileFlow(flow);
    const runs = Array.from({ length: 30 }, () => oneRun(compiled, pick, true, pick(['u-1', 'u-1', undefined])));
    const unshown = proofs.problems.filter((problem) => problem.witness && !replays(flow, problem));
    const wrong = [...refuted(proofs, runs), ...unshown.map(({ rule, at }) => `witness of ${rule} ${at}`)];
    faults.push(...wrong.map((fault) => `seed ${seed}: ${fault}`));
    for (const { rule } of proofs.problems) rules.add(rule);
    for (const { call, text } of runs.flat()) {
      if (call?.kind === 'memory') seen.add(`${call.write ? 'write' : 'read'} by ${call.under ? 'key' : 'user'}`);
      if (text?.includes('no signed user')) seen.add('no user');
      if (text?.includes('was left out')) seen.add('misfit');
    }
  }
  expect(faults).toEqual([]);
  expect([...seen].sort()).toEqual([
    'misfit',
    'no user',
    'read by key',
    'read by user',
    'write by key',
    'write by user',
  ]);
  expect([...rules]).toEqual(expect.arrayContaining(['never-true', 'always-true', 'gap', 'maybe-missing']));
});

test(
  'where all runs can be listed, it finds what never or always passes, and tests take what can be taken',
  options,
  () => {
    const tally = { fixed: 0, found: 0, takeable: 0, tested: 0 };
    for (const seed of seeds(120)) {
      const flow = randomFlow(pickerOf(seed), false);
      const runs = allRuns(flow, 1500);
      if (!runs) continue;
      const proofs = proveFlow(flow);
      expect(refuted(proofs, runs), `seed ${seed}`).toEqual([]);

      const claimed = new Set(proofs.problems.filter(({ witness }) => !witness).map(idOf));
      for (const owner of [...flow.steps, ...flow.connections].filter(({ when }) => when)) {
        const all = decisionsOn(owner.id, runs);
        const calm = decisionsOn(
          owner.id,
          runs.filter((events) => !hasFailure(events)),
        );
        const cases = flow.connections.filter(({ from, when }) => from === owner.from && when);
        const namesTheRest =
          cases.length > 1 && cases.at(-1) === owner && flow.steps.find(({ id }) => id === owner.from).type === 'route';
        if (!((all.length > 0 && !all.some(isTrue)) || (calm.length > 0 && calm.every(isTrue) && !namesTheRest)))
          continue;
        tally.fixed++;
        if (claimed.has(owner.id)) tally.found++;
      }

      const results = generateTests(flow).tests.map((each) => runTest(compileFlow(flow), each));
      expect(
        results.filter(({ passed }) => !passed),
        `seed ${seed}`,
      ).toEqual([]);
      const tested = new Set(results.flatMap(({ events }) => pathOf(events).taken));
      const takeable = new Set(runs.flatMap((events) => pathOf(events).taken));
      tally.takeable += takeable.size;
      tally.tested += [...takeable].filter((id) => tested.has(id)).length;
    }
    if (SCALE > 1) console.log(tally);
    expect(tally.fixed).toBeGreaterThan(50);
    expect(tally.found / tally.fixed).toBeGreaterThanOrEqual(0.95);
    expect(tally.tested / tally.takeable).toBeGreaterThanOrEqual(0.95);
  },
);

test('no run refutes a claim about formulas, and every witness replays', options, () => {
  const faults = [];
  let claims = 0;
  for (const seed of seeds(120)) {
    const pick = pickerOf(seed);
    const flow = randomFlow(pick, seed % 2 === 0, true);
    const proofs = proveFlow(flow);
    const compiled = compileFlow(flow);
    const runs = Array.from({ length: 60 }, () => oneRun(compiled, pick, true));
    const unshown = proofs.problems.filter((problem) => problem.witness && !replays(flow, problem));
    faults.push(
      ...[...refuted(proofs, runs), ...unshown.map(({ rule, at }) => `witness of ${rule} ${at}`)].map(
        (fault) => `seed ${seed}: ${fault}`,
      ),
    );
    claims += proofs.problems.length;
  }
  expect(faults).toEqual([]);
  expect(claims).toBeGreaterThan(50);
});

test('no run refutes a claim inside a For each or after one, and every witness replays', options, () => {
  const faults = [];
  const inside = new Set();
  const endings = new Set();
  for (const seed of seeds(100)) {
    const pick = pickerOf(seed);
    const flow = randomListFlow(pick);
    const proofs = proveFlow(flow);
    const compiled = compileFlow(flow);
    const runs = Array.from({ length: 30 }, () => withFlowIds(oneRun(compiled, pick, true)));
    const unshown = proofs.problems.filter((problem) => problem.witness && !replays(flow, problem));
    const wrong = [...refuted(proofs, runs), ...unshown.map(({ rule, at }) => `witness of ${rule} ${at}`)];
    faults.push(...wrong.map((fault) => `seed ${seed}: ${fault}`));
    for (const { rule, at } of proofs.problems) if (at.startsWith('in_')) inside.add(rule);
    for (const { status } of eventsOf(runs.flat(), 'item-finished')) endings.add(status);
  }
  expect(faults).toEqual([]);
  expect([...inside]).toEqual(expect.arrayContaining(['never-true', 'always-true', 'gap', 'maybe-missing']));
  expect([...endings].sort()).toEqual(['failed', 'left-out', 'ok']);
});
