import type { Spending } from '@signalbox/contracts/costs';
import { dollars } from '@signalbox/engine';
import type { ReactNode } from 'react';
import { Callout } from '../../ui/callout.tsx';
import { spentText } from './spent-text.ts';

export function SpendingLine({ today, last30Days, budget }: Spending): ReactNode {
  const parts = [
    `Cost today: ${spentText(today)}`,
    `Last 30 days: ${spentText(last30Days)}`,
    budget && `Daily budget: ${dollars(budget.used)} of ${dollars(budget.daily)} used`,
  ];
  return <span className="tabular-nums">{parts.filter(Boolean).join(' · ')}</span>;
}

export function BudgetUsedUp({ whose }: { whose: 'flow' | 'installation' }): ReactNode {
  return (
    <Callout tone="undecided" title={`This ${whose}’s daily budget is used up`}>
      Its model calls fail until midnight UTC, or until an admin raises the budget.
    </Callout>
  );
}
