import { counted } from '@signalbox/conditions';
import type { DataSetSummary, Evaluation } from '@signalbox/contracts/evaluations';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Gauge, Play, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { dataSetsQuery, evaluationsQuery, reloadEvaluations } from '../../api/evaluations.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { NoneYet } from '../../ui/none-yet.tsx';
import { Page } from '../../ui/page.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Section } from '../../ui/section.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { rowLinkClass, Table } from '../../ui/table.tsx';
import { AddDataSetDialog } from './add-data-set-dialog.tsx';
import { StartDialog } from './start-dialog.tsx';
import { STATUSES, scoresText } from './words.ts';

/** With `version`, as from Publish, it opens on a new evaluation of that one. */
export function EvaluationsPage({ flowId, version }: { flowId: string; version?: number }): ReactNode {
  const dataSets = useQuery(dataSetsQuery(flowId));
  const [dialog, setDialog] = useState<'add' | 'start' | undefined>(version ? 'start' : undefined);
  const close = (): void => setDialog(undefined);
  const [latest] = dataSets.data ?? [];
  const add = (
    <CommandButton variant={latest ? 'secondary' : 'primary'} icon={Plus} onClick={() => setDialog('add')}>
      Add a data set
    </CommandButton>
  );
  const actions = latest && (
    <>
      {add}
      <CommandButton variant="primary" icon={Play} onClick={() => setDialog('start')}>
        New evaluation
      </CommandButton>
    </>
  );
  return (
    <Page title="Evaluations" actions={actions}>
      <Loaded query={dataSets}>
        {(all) =>
          all.length === 0 ? (
            <Empty icon={Gauge} title="Judge a change on real examples" action={add}>
              Run the flow on a set of examples with real models, and see which got better or worse with a new prompt or
              another model.
            </Empty>
          ) : (
            <>
              <Section title="Data sets">
                <DataSetTable flowId={flowId} dataSets={all} />
              </Section>
              <Section title="Results">
                <PastEvaluations flowId={flowId} />
              </Section>
            </>
          )
        }
      </Loaded>
      {dialog === 'add' && <AddDataSetDialog flowId={flowId} version={version} onClose={close} />}
      {dialog === 'start' && latest && <StartDialog dataSet={latest} version={version} onClose={close} />}
    </Page>
  );
}

function DataSetTable({ flowId, dataSets }: { flowId: string; dataSets: DataSetSummary[] }): ReactNode {
  const mayRemove = useHasRole('developer');
  const link = ({ id: dataSetId, name }: DataSetSummary): ReactNode => (
    <Link to="/flows/$flowId/evaluations/data/$dataSetId" params={{ flowId, dataSetId }} className={rowLinkClass}>
      {name}
    </Link>
  );
  const remove = ({ id: dataSetId, name, rows }: DataSetSummary): ReactNode => (
    <RemoveButton
      name={name}
      consequence={`Its ${counted(rows, 'row')} and every evaluation on it will be deleted.`}
      remove={() =>
        api
          .delete('/flows/:id/data-sets/:dataSetId', { params: { id: flowId, dataSetId } })
          .finally(() => reloadEvaluations(flowId))
      }
    />
  );
  return (
    <Table
      label="Data sets"
      rows={dataSets}
      rowKey={({ id }) => id}
      columns={[
        { header: 'Name', cell: link, className: 'wrap-anywhere' },
        { header: 'Rows', cell: ({ rows }) => rows.toLocaleString('en'), className: 'text-muted tabular-nums' },
        { header: 'Added', cell: ({ createdAt }) => <RelativeTime time={createdAt} />, className: 'text-muted' },
        { header: 'Added by', cell: ({ createdBy }) => createdBy, className: 'text-muted' },
        ...(mayRemove ? [{ header: 'Actions', hideHeader: true, cell: remove, className: 'w-0' }] : []),
      ]}
    />
  );
}

function PastEvaluations({ flowId }: { flowId: string }): ReactNode {
  const past = useInfiniteQuery(evaluationsQuery(flowId));
  const link = ({ id: evaluationId, dataSet }: Evaluation): ReactNode => (
    <Link to="/flows/$flowId/evaluations/$evaluationId" params={{ flowId, evaluationId }} className={rowLinkClass}>
      {dataSet.name}
    </Link>
  );
  const status = ({ status }: Evaluation): ReactNode => (
    <Badge lamp tone={STATUSES[status].tone}>
      {STATUSES[status].label}
    </Badge>
  );
  return (
    <Loaded query={past}>
      {(evaluations) =>
        evaluations.length === 0 ? (
          <NoneYet>Nothing has been evaluated yet.</NoneYet>
        ) : (
          <>
            <Table
              label="Evaluations"
              rows={evaluations}
              rowKey={({ id }) => id}
              columns={[
                { header: 'Data set', cell: link, className: 'wrap-anywhere' },
                { header: 'Status', cell: status },
                { header: 'Score', cell: scoresText, className: 'tabular-nums' },
                {
                  header: 'Started',
                  cell: ({ createdAt }) => <RelativeTime time={createdAt} />,
                  className: 'text-muted',
                },
                { header: 'Started by', cell: ({ createdBy }) => createdBy, className: 'text-muted' },
              ]}
            />
            {past.hasNextPage && (
              <Button className="self-end" busy={past.isFetchingNextPage} onClick={() => past.fetchNextPage()}>
                Show older
              </Button>
            )}
          </>
        )
      }
    </Loaded>
  );
}
