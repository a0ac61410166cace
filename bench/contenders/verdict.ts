import assert from 'node:assert/strict';
import { compileCheck, type Scope, type ValueCheck } from '@signalbox/conditions';
import type { StepOf } from '@signalbox/graph';
import { compileExpression } from 'filtrex';
import { refundPolicy, refunds } from '../flows.ts';
import { report, typicalMilliseconds } from '../timing.ts';

const ROUNDS = 100;
const samples = refunds(1000);
const scopes = samples.map(({ request }): Scope => ({ input: request, previous: undefined, stm: new Map() }));

function signalbox(): (scope: Scope) => boolean {
  const small = refundPolicy().steps.find(({ id }) => id === 'small') as StepOf<'condition'>;
  const check = compileCheck(small.when as ValueCheck);
  return (scope) => check.verdict(scope) === 'true';
}

function filtrex(): (scope: Scope) => boolean {
  const check = compileExpression(
    'tool == "issue_refund" and currency of args == "USD" and amount of args <= 20 and (reason of args == "duplicate_charge" or reason of args == "item_not_received")',
  );
  return (scope) => check(scope.input) === true;
}

const passes = process.argv[2] === 'filtrex' ? filtrex() : signalbox();
assert.deepEqual(
  scopes.map(passes),
  samples.map(({ isSmall }) => isSmall),
);
const expected = ROUNDS * samples.filter(({ isSmall }) => isSmall).length;

function decideAll(): void {
  let passed = 0;
  for (let round = 0; round < ROUNDS; round++) for (const scope of scopes) if (passes(scope)) passed++;
  assert.equal(passed, expected);
}

report(((await typicalMilliseconds(decideAll)) * 1e6) / (ROUNDS * scopes.length));
