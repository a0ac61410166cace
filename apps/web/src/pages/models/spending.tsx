import { type AllSpending, isUsedUp, KNOWLEDGE_SPENDER } from '@signalbox/contracts/costs';
import { dollars } from '@signalbox/engine';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Pencil, Wallet } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { spendingQuery } from '../../api/costs.ts';
import { BudgetDialog } from '../../flow-ui/costs/budget-dialog.tsx';
import { BudgetUsedUp, SpendingLine } from '../../flow-ui/costs/spending-line.tsx';
import { spentText } from '../../flow-ui/costs/spent-text.ts';
import { Badge } from '../../ui/badge.tsx';
import { CommandButton, CommandIconButton } from '../../ui/commands/command-button.tsx';
import { NoneYet } from '../../ui/none-yet.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';

type FlowRow = AllSpending['flows'][number];

const AMOUNT = 'w-36 whitespace-nowrap text-right tabular-nums';

export function Spending(): ReactNode {
  const query = useQuery(spendingQuery);
  const [editing, setEditing] = useState<Omit<ComponentProps<typeof BudgetDialog>, 'onClose'>>();
  const actionsOf = ({ id, name, budget }: FlowRow): ReactNode =>
    name !== null && (
      <CommandIconButton
        icon={Pencil}
        label={`Daily budget for ${name}`}
        onClick={() => setEditing({ flow: { id, name }, budget })}
      />
    );
  return (
    <Loaded query={query}>
      {({ flows, ...all }) => (
        <Section
          title="Spending"
          description={<SpendingLine {...all} />}
          actions={
            <CommandButton size="sm" icon={Wallet} onClick={() => setEditing({ budget: all.budget })}>
              Installation’s budget
            </CommandButton>
          }
        >
          {isUsedUp(all.budget) && <BudgetUsedUp whose="installation" />}
          {flows.length === 0 ? (
            <NoneYet>No flow has called a model in the last 30 days.</NoneYet>
          ) : (
            <Table
              label="Spending by flow"
              rows={flows}
              rowKey={({ id }) => id}
              columns={[
                { header: 'Flow, with those that it calls', className: 'wrap-anywhere', cell: flowName },
                { header: 'Today', className: AMOUNT, cell: ({ today }) => spentText(today) },
                { header: 'Last 30 days', className: AMOUNT, cell: ({ last30Days }) => spentText(last30Days) },
                { header: 'Daily budget', className: AMOUNT, cell: budgetText },
                { header: 'Actions', hideHeader: true, className: 'w-32 text-right', cell: actionsOf },
              ]}
            />
          )}
          {editing && <BudgetDialog {...editing} onClose={() => setEditing(undefined)} />}
        </Section>
      )}
    </Loaded>
  );
}

function flowName({ id, name }: FlowRow): ReactNode {
  if (id === KNOWLEDGE_SPENDER) return 'Indexing knowledge';
  if (name === null) return <span className="text-muted">A deleted flow</span>;
  return (
    <Link to="/flows/$flowId/runs" params={{ flowId: id }} className="link">
      {name}
    </Link>
  );
}

function budgetText({ budget }: FlowRow): ReactNode {
  if (!budget) return <span className="text-muted">none</span>;
  return (
    <>
      {isUsedUp(budget) && <Badge tone="undecided">used up</Badge>} {dollars(budget.daily)}
    </>
  );
}
