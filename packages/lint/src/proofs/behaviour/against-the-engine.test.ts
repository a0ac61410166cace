import { compileFlow, pathOf, runScript, standingOf } from '@signalbox/engine';
import { flowCalledBy } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { asPolicy, HARMLESS_EDITS, randomlyEdited } from '../testing/random-edit.ts';
import { withFailureHandling } from '../testing/random-failures.ts';
import { pickerOf, randomFlow } from '../testing/random-flow.ts';
import { calledFlow, withCall } from '../testing/random-guarantees.ts';
import { randomListFlow } from '../testing/random-lists.ts';
import { everyPick } from '../testing/runs.ts';
import { twinRuns } from '../testing/twin-runs.ts';
import { compareBehaviour } from './compare-behaviour.ts';

/** `npm run test:proofs` tries twenty times as many. */
const SCALE = process.env.PROOFS_SCALE ? 2 * Number(process.env.PROOFS_SCALE) : 1;
const options = { timeout: 120_000 * SCALE };

const seeds = (count) => Array.from({ length: count * SCALE }, (_, place) => place + 1);
const outcomeOf = (events) => standingOf(events).outcome;
const endingOf = (events) => JSON.stringify([outcomeOf(events), pathOf(events).ran.toSorted()]);
const part = ({ runs: [before, after] }) => endingOf(before) !== endingOf(after);
const courseOf = (events) => JSON.stringify([standingOf(events).status, pathOf(events).taken.toSorted()]);
const isAlike = ({ runs: [before, after], asksAlike }) => asksAlike && courseOf(before) === courseOf(after);
const report = (counts) => SCALE > 1 && console.info(expect.getState().currentTestName, counts);

const FLOWS = {
  'loops and every type of step': (pick) => randomFlow(pick, true),
  formulas: (pick) => randomFlow(pick, pick([true, false]), true),
  failures: (pick) => withFailureHandling(randomFlow(pick, pick([true, false])), pick),
  'a For each': (pick) => randomListFlow(pick),
  outcomes: (pick) => asPolicy(withFailureHandling(randomFlow(pick, pick([true, false, false])), pick), pick),
  'a called flow': (pick) => withCall(randomFlow(pick, false), pick),
};

function versionsOf(seed, makeFlow, edits?) {
  const pick = pickerOf(seed);
  const flow = makeFlow(pick);
  const called = flow.steps.some(flowCalledBy) ? calledFlow(pick, true) : undefined;
  const edited = (document) => randomlyEdited(document, pick, edits);
  const [next, nextCalled] = called && pick([true, true, false]) ? [flow, edited(called)] : [edited(flow), called];
  return { pick, versions: [compileFlow(flow, () => called), compileFlow(next, () => nextCalled)] };
}

/** What a caller of `compareBehaviour` may rely on, and these runs refute. */
function faultsOf(versions, { same, differences, doubts }, twins) {
  const replays = ({ witness, before, after }) => {
    const [was, is] = versions.map((compiled) => runScript(compiled, JSON.parse(JSON.stringify(witness))));
    const isOther = outcomeOf(was) !== outcomeOf(is) || String(pathOf(was).ran) !== String(pathOf(is).ran);
    return isOther && outcomeOf(was) === before.outcome && outcomeOf(is) === after.outcome;
  };
  const faults = {
    'proved, but a run goes differently': same === true && twins.some(part),
    'proved, but a call differs': same === true && twins.some(({ asksAlike }) => !asksAlike),
    'a witness does not replay': !differences.every(replays),
    'not the same, with no witness': (same === false) !== differences.length > 0,
    'not proved, with no reason': same === null && doubts.length === 0,
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}

test.for(Object.keys(FLOWS))('no run refutes a proof, and every witness replays, with %s', options, (kind) => {
  const faults = [];
  const counts = { true: 0, false: 0, null: 0, witnesses: 0, missed: 0 };
  // The short form passes over seeds whose flows use up the whole budget.
  const skipped = SCALE > 1 || kind === 'failures' || kind === 'outcomes' ? 0 : 10;
  for (const seed of seeds(10).map((each) => each + skipped)) {
    const { pick, versions } = versionsOf(seed, FLOWS[kind]);
    const behaviour = compareBehaviour(...versions);
    const twins = Array.from({ length: behaviour.same === false ? 0 : 30 }, () => twinRuns(versions, pick, true));
    faults.push(...faultsOf(versions, behaviour, twins).map((fault) => `seed ${seed}: ${fault}`));
    counts[behaviour.same]++;
    counts.witnesses += behaviour.differences.length;
    counts.missed += Number(twins.some(part));
  }
  report(counts);
  expect(faults).toEqual([]);
  expect(Math.min(counts.true, counts.false)).toBeGreaterThan(0);
});

test('an edit that no run can tell is proved the same', options, () => {
  const cases = Object.keys(FLOWS).flatMap((kind) => seeds(10).map((seed) => [kind, seed]));
  const unproved = cases.filter(
    ([kind, seed]) => compareBehaviour(...versionsOf(seed, FLOWS[kind], HARMLESS_EDITS).versions).same !== true,
  );
  report({ cases: cases.length, unproved });
  expect(unproved).toEqual([]);
});

const LISTABLE = [
  (pick) => randomFlow(pick, false),
  (pick) => randomFlow(pick, false, true),
  (pick) => asPolicy(randomFlow(pick, false), pick),
  (pick) => withFailureHandling(randomFlow(pick, false), pick),
];

test('where all runs can be listed, at least 99% of changes are settled', options, () => {
  const faults = [];
  const unsettled = [];
  const unshown = [];
  const counts = { listed: 0, differing: 0, alike: 0, neither: 0, pairsOfOutcomes: 0 };
  for (const seed of seeds(50)) {
    const { versions } = versionsOf(seed, LISTABLE[seed % LISTABLE.length]);
    const twins = everyPick(SCALE > 1 ? 500 : 100, (pick) => twinRuns(versions, pick, false));
    if (!twins) continue;
    const behaviour = compareBehaviour(...versions);
    faults.push(...faultsOf(versions, behaviour, twins).map((fault) => `seed ${seed}: ${fault}`));
    const parting = twins.filter(part);
    // Where the same steps run, but with another call, connection or status, there is neither a proof nor a witness.
    const truth = parting.length > 0 ? 'differing' : twins.every(isAlike) ? 'alike' : 'neither';
    counts.listed++;
    counts[truth]++;
    if (truth !== 'neither' && behaviour.same === null) unsettled.push(`${seed} ${truth}`);
    const shown = behaviour.differences.map(({ before, after }) => String([before.outcome, after.outcome]));
    const pairs = new Set(parting.map(({ runs }) => String(runs.map(outcomeOf))));
    counts.pairsOfOutcomes += pairs.size;
    unshown.push(...[...pairs].flatMap((outcomes) => (shown.includes(outcomes) ? [] : `${seed} ${outcomes}`)));
  }
  report({ ...counts, unsettled, unshown });
  expect(faults).toEqual([]);
  expect(unsettled.length).toBeLessThanOrEqual(0.01 * (counts.differing + counts.alike));
  expect(unshown.length).toBeLessThanOrEqual(0.02 * counts.pairsOfOutcomes);
  expect(Math.min(counts.differing, counts.alike)).toBeGreaterThan(2);
});
