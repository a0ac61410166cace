import assert from 'node:assert/strict';
import { compileFormula } from '@signalbox/conditions';
import jsonata from 'jsonata';
import { report, typicalMilliseconds } from '../timing.ts';

const ROUNDS = 20;
const rows = Array.from({ length: 1000 }, (_, at) => ({ qty: at % 4, cents: 99 + ((at * 37) % 5000) }));
const input = { lines: rows.map(({ qty, cents }, at) => ({ sku: `A-${at}`, qty, price: cents / 100 })) };
const expected = rows.reduce((sum, { qty, cents }) => sum + qty * cents, 0) / 100;

function signalbox(): () => unknown {
  const work = compileFormula('sum([l.qty * l.price for l in input.lines if l.qty > 0])');
  return () => work({ input, previous: undefined, stm: new Map() }).value;
}

function peer(): () => unknown {
  const expression = jsonata('$sum(lines[qty > 0].(qty * price))');
  return () => expression.evaluate(input);
}

const isPeer = process.argv[2] === 'jsonata';
const total = isPeer ? peer() : signalbox();
// JSONata adds in binary floating point, so it only comes close.
const allowed = isPeer ? 1e-6 : 0;

async function totalAll(): Promise<void> {
  for (let round = 0; round < ROUNDS; round++) assert(Math.abs(((await total()) as number) - expected) <= allowed);
}

report(((await typicalMilliseconds(totalAll)) * 1000) / ROUNDS);
