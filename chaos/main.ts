import { parseArgs } from 'node:util';
import { DEFAULT_SETTINGS } from '@signalbox/graph';
import { report } from './report.ts';
import { holdTrial, type Plan } from './trial.ts';

const USAGE =
  'Usage: npm run chaos -- [--seed TEXT] [--runs COUNT] [--runs-per-fault COUNT] [--embedded] [--flood] [--short]';
/** Enough to outlast the other work, and no more than a flow may queue. */
const FLOOD_CALLS = { fewest: 300, most: DEFAULT_SETTINGS.maxQueuedRuns };

function readPlans(): Plan[] {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string', default: '1' },
      runs: { type: 'string', default: '1000' },
      'runs-per-fault': { type: 'string', default: '40' },
      embedded: { type: 'boolean' },
      flood: { type: 'boolean' },
      short: { type: 'boolean' },
    },
  });
  const { seed, embedded, flood, short } = values;
  const count = (name: 'runs' | 'runs-per-fault'): number => {
    if (/^[1-9]\d*$/.test(values[name])) return Number(values[name]);
    throw new Error(`--${name} must be a whole number above 0.`);
  };
  const planOf = (setUp: Plan['setUp'], runs: number, runsPerFault: number): Plan => {
    const floodCalls = flood ? Math.min(Math.max(2 * runs, FLOOD_CALLS.fewest), FLOOD_CALLS.most) : 0;
    return { setUp, seed, runs, runsPerFault, floodCalls };
  };
  if (short) return [planOf('postgres', 60, 10), planOf('embedded', 15, 15)];
  return [planOf(embedded ? 'embedded' : 'postgres', count('runs'), count('runs-per-fault'))];
}

const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());

try {
  for (const plan of readPlans()) {
    console.log(`\n${plan.runs} runs on ${plan.setUp}, with seed ${plan.seed}`);
    const started = performance.now();
    const outcome = await holdTrial(plan, interruption.signal);
    if (!report(outcome, (performance.now() - started) / 1000)) process.exitCode = 1;
  }
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
