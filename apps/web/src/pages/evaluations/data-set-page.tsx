import { counted } from '@signalbox/conditions';
import type { DataSetSummary, NumberedRow } from '@signalbox/contracts/evaluations';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { Callout } from '../../ui/callout.tsx';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';
import { Pager } from './pager.tsx';
import { RowExpected, RowGiven, RowNumber } from './row-cells.tsx';
import { StartDialog } from './start-dialog.tsx';

/** With no greatest width, a long value would widen the table instead of being cut short. */
const VALUES = 'w-[45%] min-w-48 max-w-0';

interface DataSetPageProps {
  flowId: string;
  dataSetId: string;
  version?: number;
}

export function DataSetPage({ flowId, dataSetId, version }: DataSetPageProps): ReactNode {
  const params = { id: flowId, dataSetId };
  const [offset, setOffset] = useState(0);
  const [isStarting, setIsStarting] = useState(false);
  const summary = useQuery({
    queryKey: ['evaluations', flowId, dataSetId],
    queryFn: () => api.get('/flows/:id/data-sets/:dataSetId', { params }),
  });
  const page = useQuery({
    queryKey: ['evaluations', flowId, dataSetId, offset],
    queryFn: () => api.get('/flows/:id/data-sets/:dataSetId/rows', { params, query: { offset } }),
    placeholderData: keepPreviousData,
  });
  const evaluate = (
    <CommandButton variant="primary" icon={Play} onClick={() => setIsStarting(true)}>
      New evaluation
    </CommandButton>
  );
  return (
    <Loaded query={summary}>
      {(dataSet) => (
        <Page
          title={dataSet.name}
          description={`${counted(dataSet.rows, 'row')}, added by ${dataSet.createdBy}`}
          actions={evaluate}
        >
          <UnusedColumns {...dataSet} />
          <Loaded query={page}>
            {({ rows, total }) => (
              <>
                <RowTable rows={rows} />
                <Pager offset={offset} total={total} onTurn={setOffset} />
              </>
            )}
          </Loaded>
          {isStarting && <StartDialog dataSet={dataSet} version={version} onClose={() => setIsStarting(false)} />}
        </Page>
      )}
    </Loaded>
  );
}

function UnusedColumns({ columns }: DataSetSummary): ReactNode {
  const unused = columns.filter(({ use }) => use === 'unused').map(({ column }) => `“${column}”`);
  if (unused.length === 0) return null;
  return (
    <Callout tone="undecided">
      Not used: {unused.join(', ')}. A column is used if it is named after an input of the flow, or after something that
      it gives.
    </Callout>
  );
}

function RowTable({ rows }: { rows: NumberedRow[] }): ReactNode {
  const tools = ({ row }: NumberedRow): string => [...new Set(row.recording?.map(({ tool }) => tool))].join(', ');
  return (
    <Table
      label="Rows"
      rows={rows}
      rowKey={({ number }) => number}
      className="[&_td]:align-baseline"
      columns={[
        { header: 'Row', cell: (row) => <RowNumber {...row} />, className: 'w-24 text-muted tabular-nums' },
        { header: 'Given', cell: ({ row }) => <RowGiven row={row} />, className: VALUES },
        { header: 'Expected', cell: ({ row }) => <RowExpected row={row} />, className: VALUES },
        ...(rows.some(tools) ? [{ header: 'Recorded tools', cell: tools, className: 'text-muted' }] : []),
      ]}
    />
  );
}
