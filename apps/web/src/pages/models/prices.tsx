import type { Prices as StoredPrices } from '@signalbox/contracts/costs';
import { qualifiedModelName } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { pricesQuery } from '../../api/costs.ts';
import { queryClient } from '../../api/query-client.ts';
import { usedByColumn } from '../../flow-ui/flows/used-by.tsx';
import { Button } from '../../ui/button.tsx';
import { CommandButton, CommandIconButton } from '../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';
import { PriceDialog, type PriceRow, RATES } from './price-dialog.tsx';

/** A price is shown as it was entered, and not rounded as a cost is. */
const EXACT = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD', maximumFractionDigits: 12 });

function rateText(rate: number | null | undefined): ReactNode {
  if (typeof rate === 'number') return EXACT.format(rate);
  return <span className="text-muted">{rate === null ? 'as input' : 'unknown'}</span>;
}

export function Prices({ providers }: { providers: string[] }): ReactNode {
  const query = useQuery(pricesQuery);
  const [editing, setEditing] = useState<{ row?: PriceRow }>();
  const show = (stored: StoredPrices): void => {
    queryClient.setQueryData(pricesQuery.queryKey, stored);
    setEditing(undefined);
  };

  const actionsOf = (row: PriceRow): ReactNode => {
    const { provider, model } = row;
    const name = qualifiedModelName(row);
    const edit = (): void => setEditing({ row });
    return (
      <div className="flex items-center justify-end gap-1">
        {row.input === undefined ? (
          <Button size="sm" aria-label={`Enter price: ${name}`} onClick={edit}>
            Enter price
          </Button>
        ) : (
          <>
            <CommandIconButton icon={Pencil} label={`Edit the price of ${name}`} onClick={edit} />
            <RemoveButton
              name={`the price of ${name}`}
              consequence="Its cost is unknown from then on, and under a budget it is not called."
              remove={() => api.delete('/models/prices', { query: { provider, model } }).then(show)}
            />
          </>
        )}
      </div>
    );
  };

  return (
    <Section
      title="Prices"
      description="For a million tokens. They give the cost of each step, run and flow."
      actions={
        <CommandButton size="sm" icon={Plus} onClick={() => setEditing({})}>
          Add price
        </CommandButton>
      }
    >
      <Loaded query={query}>
        {({ prices, unpriced }) => (
          <Table<PriceRow>
            label="Prices"
            rows={[...prices, ...unpriced]}
            rowKey={qualifiedModelName}
            columns={[
              { header: 'Model', className: 'wrap-anywhere', cell: qualifiedModelName },
              ...RATES.map(({ name, label }) => ({
                header: label,
                className: 'w-36 text-right tabular-nums',
                cell: (row: PriceRow) => rateText(row[name]),
              })),
              usedByColumn<PriceRow>((row) => ({ kind: 'model', name: qualifiedModelName(row) })),
              { header: 'Actions', hideHeader: true, className: 'w-32', cell: actionsOf },
            ]}
          />
        )}
      </Loaded>
      {editing && (
        <PriceDialog row={editing.row} providers={providers} onSaved={show} onClose={() => setEditing(undefined)} />
      )}
    </Section>
  );
}
