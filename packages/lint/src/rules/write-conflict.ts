import { printPath } from '@signalbox/conditions';
import type { Finding } from '../problem.ts';
import type { LintRule } from '../rule.ts';
import { Concurrency } from '../together/concurrency.ts';
import { named } from '../words.ts';

/** A writer is compared with this many before it in the document, so that a key with 10,000 writers stays quick. */
const COMPARED_WRITERS = 64;

export const writeConflict: LintRule = {
  name: 'write-conflict',
  inFlow(context) {
    const concurrency = new Concurrency(context);
    const findings: Finding[] = [];
    for (const [key, { nodes }] of context.knowledge.writers) {
      for (const [at, writer] of nodes.entries()) {
        const rival = nodes
          .slice(Math.max(0, at - COMPARED_WRITERS), at)
          .find((other) => concurrency.canRunTogether(other, writer));
        if (!rival) continue;
        findings.push({
          at: writer.step.id,
          message:
            `${named(rival.step)} and ${named(writer.step)} can run together and both write ${printPath({ root: 'stm', keys: [key] })}, ` +
            'so one value is lost where their branches meet. Give each a key of its own.',
        });
      }
    }
    return findings;
  },
};
