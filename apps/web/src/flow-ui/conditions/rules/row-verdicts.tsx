import { decideRules, type RuleGroup, type RuleVerdict, type Scope } from '@signalbox/conditions';
import type { ReactNode } from 'react';
import { VerdictLine } from '../verdict/verdict-line.tsx';

export interface RowVerdict extends RuleVerdict {
  /** It is undecided, and no other row settles the whole. */
  leavesUndecided: boolean;
}

/** By place, joined. */
export function rowVerdicts(rules: RuleGroup, scope: Scope): Map<string, RowVerdict> {
  const rows = new Map<string, RowVerdict>();
  for (const row of decideRules(rules, scope)) {
    const group = rows.get(row.place.slice(0, -2).join());
    rows.set(row.place.join(), {
      ...row,
      leavesUndecided: row.verdict === 'undecided' && (group?.leavesUndecided ?? true),
    });
  }
  return rows;
}

export function RowVerdictLine({ row, inPolicy }: { row: RowVerdict; inPolicy: boolean }): ReactNode {
  return (
    <VerdictLine verdict={row.verdict} reason={row.reason}>
      {inPolicy && row.leavesUndecided && (
        <strong className="block font-medium text-undecided">The request would go to a person.</strong>
      )}
    </VerdictLine>
  );
}
