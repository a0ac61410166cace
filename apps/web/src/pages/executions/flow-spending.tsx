import { isUsedUp } from '@signalbox/contracts/costs';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { flowSpendingQuery } from '../../api/costs.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { BudgetDialog } from '../../flow-ui/costs/budget-dialog.tsx';
import { BudgetUsedUp, SpendingLine } from '../../flow-ui/costs/spending-line.tsx';
import { useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';

/** What the open flow has spent on models, and the budgets that hold it. */
export function FlowSpending(): ReactNode {
  const id = useSessionState(({ flowId }) => flowId);
  const name = useSessionState(({ flow }) => flow.name);
  const isAdmin = useHasRole('admin');
  const [isEditing, setIsEditing] = useState(false);
  const { data: spending } = useQuery(flowSpendingQuery(id));
  return (
    <>
      <div className="-mt-3 flex min-h-7 flex-wrap items-center gap-2 text-muted">
        {spending && <SpendingLine {...spending} />}
        {spending && isAdmin && (
          <Button size="sm" variant="ghost" onClick={() => setIsEditing(true)}>
            {spending.budget ? 'Change the budget' : 'Set a daily budget'}
          </Button>
        )}
      </div>
      {spending?.isInstallationStopped && <BudgetUsedUp whose="installation" />}
      {spending && isUsedUp(spending.budget) && <BudgetUsedUp whose="flow" />}
      {spending && isEditing && (
        <BudgetDialog flow={{ id, name }} budget={spending.budget} onClose={() => setIsEditing(false)} />
      )}
    </>
  );
}
