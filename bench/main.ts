import { cpus, totalmem } from 'node:os';
import { allRuns, allRunsEmbedded } from './cases/all-runs.ts';
import { chat } from './cases/chat.ts';
import { code } from './cases/code.ts';
import { durable, durableSteps } from './cases/durable.ts';
import { each, eachDurable } from './cases/each.ts';
import { editor } from './cases/editor.ts';
import { embedded } from './cases/embedded.ts';
import { flood } from './cases/flood.ts';
import { growth } from './cases/growth.ts';
import { guarantees } from './cases/guarantees.ts';
import { chain, formula, verdict } from './cases/in-memory.ts';
import { knowledge } from './cases/knowledge.ts';
import { lists } from './cases/lists.ts';
import { policy } from './cases/policy.ts';
import { HEADING, lineOf } from './figures.ts';
import { type Case, medianOf } from './rounds.ts';

const CASES: Record<string, Case> = {
  chain: medianOf(3, chain),
  verdict: medianOf(3, verdict),
  each: medianOf(3, each),
  formula: medianOf(3, formula),
  code: medianOf(3, code),
  durable: medianOf(5, durable),
  'durable-steps': medianOf(3, durableSteps),
  'each-durable': medianOf(3, eachDurable),
  flood: medianOf(3, flood),
  policy: medianOf(3, policy),
  editor: medianOf(3, editor),
  // These take their own medians.
  embedded,
  knowledge,
  lists,
  'all-runs': allRuns,
  'all-runs-embedded': allRunsEmbedded,
  growth,
  guarantees,
  chat,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(CASES, name));
if (unknown) {
  console.error(`There is no case "${unknown}". The cases are ${Object.keys(CASES).join(', ')}.`);
  process.exit(2);
}

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}\n\n${HEADING}`,
);
for (const [name, figures] of Object.entries(CASES)) {
  if (asked.length === 0 || asked.includes(name)) for await (const figure of figures()) console.log(lineOf(figure));
}
