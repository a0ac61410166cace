import { breachesIn, compileFlow, pathOf, runScript } from '@signalbox/engine';
import { expect, test } from 'vitest';
import { fitsGiven, oracle } from '../testing/guarantee-oracle.ts';
import { pickerOf } from '../testing/random-flow.ts';
import { KINDS, randomSubject } from '../testing/random-guarantees.ts';
import { allRuns, oneRun } from '../testing/runs.ts';
import { proveGuarantees } from './prove.ts';

/** `npm run test:proofs` tries ten times as many. */
const SCALE = Number(process.env.PROOFS_SCALE ?? 1);
const options = { timeout: 120_000 * SCALE };

function* subjects(each, wild) {
  for (const kind of Object.keys(KINDS)) {
    for (let seed = 1; seed <= each * SCALE; seed++) {
      const pick = pickerOf(seed * 100 + Object.keys(KINDS).indexOf(kind));
      yield { label: `${kind} ${seed}`, pick, ...randomSubject(kind, pick, wild, 8) };
    }
  }
}

const hasFailure = (events) => pathOf(events).failed.length > 0;

/** Holds each proof of a flow to its runs, and the engine's check of those to the oracle. */
function judge({ label, flow, findFlow }, runs, tally, faults) {
  const compiled = compileFlow(flow, findFlow);
  const broken = runs.map((events) => new Set(breachesIn(compiled, events).map(({ id }) => id)));
  const count = (what, by = 1) => Object.assign(tally, { [what]: (tally[what] ?? 0) + by });
  count('flows');
  count('runs', runs.length);
  for (const [place, proof] of proveGuarantees(flow, findFlow).entries()) {
    const guarantee = flow.guarantees[place];
    const fault = (text) => faults.push(`${label} ${proof.id}: ${text}`);
    const breaking = runs.filter((_, at) => broken[at].has(proof.id));
    count(proof.status);
    const verdicts = runs.map((events) => oracle(flow, guarantee, events));
    count('verdicts of the oracle', verdicts.filter((verdict) => verdict !== undefined).length);
    if (verdicts.some((verdict, at) => verdict === !broken[at].has(proof.id))) fault('the oracle disagrees');
    if (proof.status === 'proved' && breaking.length > 0) fault('proved, and a run breaks it');
    if (proof.status === 'empty' && runs.some((events) => fitsGiven(guarantee, events))) fault('not empty');
    if (proof.status !== 'broken') continue;
    const played = runScript(compiled, proof.witness);
    const isShown = breachesIn(compiled, played, [guarantee]).length > 0 && oracle(flow, guarantee, played) !== false;
    if (!isShown) fault("its witness doesn't break it");
    if (JSON.stringify(played).includes('The script has no reply')) fault('its witness lacks a reply');
    if (hasFailure(played) && !breaking.every(hasFailure)) count('witnesses with a needless failure');
  }
}

test('no run refutes a proof and every witness replays, with loops, chats and every type of step', options, () => {
  const [tally, faults] = [{}, []];
  for (const subject of subjects(2, true)) {
    const compiled = compileFlow(subject.flow, subject.findFlow);
    const runs = Array.from({ length: 30 }, () => oneRun(compiled, subject.pick, true));
    judge(subject, runs, tally, faults);
  }
  if (SCALE > 1) console.log(tally);
  expect(faults).toEqual([]);
  expect(Math.min(tally.proved, tally.broken)).toBeGreaterThan(25);
});

test('where all runs can be listed, at least 99% of guarantees are settled', options, () => {
  const [tally, faults] = [{}, []];
  for (const subject of subjects(4, false)) {
    const runs = allRuns(subject.flow, 300, subject.findFlow);
    if (runs) judge(subject, runs, tally, faults);
  }
  if (SCALE > 1) console.log(tally);
  expect(faults).toEqual([]);
  const { proved, broken, empty, unproved = 0 } = tally;
  expect(Math.min(proved, broken)).toBeGreaterThan(25);
  expect(unproved / (proved + broken + empty + unproved)).toBeLessThanOrEqual(0.01);
});
