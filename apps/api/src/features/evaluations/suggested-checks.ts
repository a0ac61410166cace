import type { DataSetSummary } from '@signalbox/contracts/evaluations';
import { type Check, type DataRow, PATH, REFERENCE, usualChecks } from '@signalbox/engine/evaluations';
import type { Flow } from '@signalbox/graph';

const AGREES = 'Does the answer say in substance what the expected reference says?';
const HELPS = 'Does the answer give the user what they last asked for?';

/** One for each expected value, and a question to the judge where only a judge can tell a good answer. */
export function suggestedChecks(
  { source, expected }: DataSetSummary,
  rows: DataRow[],
  alone?: { flow: Flow; step: string },
): Check[] {
  const checks = usualChecks(rows, alone);
  const withJudge = (question: string): Check[] => [...checks, { kind: 'judge', question }];
  if (source === 'file') return expected.includes(REFERENCE) ? withJudge(AGREES) : checks;
  // A run's reference is the whole flow's answer.
  if (alone) return checks;
  if (source === 'ratings') return withJudge(expected.includes(REFERENCE) ? AGREES : HELPS);
  // Its choices tell more than its words do, and cost nothing to check.
  return expected.every((name) => name === PATH || name === REFERENCE) ? withJudge(AGREES) : checks;
}
