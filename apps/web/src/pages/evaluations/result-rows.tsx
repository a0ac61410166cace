import type { EvaluationReport, ResultRow, ResultsQuery } from '@signalbox/contracts/evaluations';
import type { RowResult } from '@signalbox/engine/evaluations';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { withNames } from '../../flow-ui/feed/names.ts';
import { useEditorNames } from '../../flow-ui/feed/on-canvas.ts';
import { ValueView } from '../../flow-ui/values/value-view.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Segmented } from '../../ui/choices.tsx';
import { NoneYet } from '../../ui/none-yet.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';
import { Pager } from './pager.tsx';
import { RowExpected, RowGiven, RowNumber } from './row-cells.tsx';
import { VERDICTS } from './words.ts';

/** With no greatest width, a long value would push the results out of view. */
const VALUES = 'w-[23%] min-w-44 max-w-0';

const CHANGES = {
  better: { label: 'Better', tone: 'passed', icon: ArrowUp },
  worse: { label: 'Worse', tone: 'failed', icon: ArrowDown },
} as const;

export function ResultRows({ flowId, report }: { flowId: string; report: EvaluationReport }): ReactNode {
  const { id: evaluationId, variants, comparison } = report;
  const [query, setQuery] = useState<ResultsQuery>({ show: 'all', offset: 0 });
  const page = useQuery({
    // The page is read again whenever the report has moved on.
    queryKey: ['evaluations', flowId, evaluationId, query, report.status, variants],
    queryFn: () =>
      api.get('/flows/:id/evaluations/:evaluationId/rows', { params: { id: flowId, evaluationId }, query }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const options: { value: ResultsQuery['show']; label: string }[] = [
    { value: 'all', label: 'All' },
    ...(['better', 'worse'] as const).flatMap((value) =>
      comparison ? { value, label: `${CHANGES[value].label} (${comparison[value].length})` } : [],
    ),
    { value: 'not-right', label: 'Not right' },
  ];
  const filter = (
    <Segmented label="Show" value={query.show} options={options} onChange={(show) => setQuery({ show, offset: 0 })} />
  );
  const sides = variants.map(({ name }, place) => ({
    header: comparison ? `${place === 0 ? 'Before' : 'After'}: ${name}` : name,
    cell: ({ results }: ResultRow) => <Result result={results[place]} />,
    className: VALUES,
  }));
  return (
    <Section title="Rows" actions={filter}>
      <Loaded query={page}>
        {({ rows, total }) => (
          <>
            {rows.length === 0 ? (
              <NoneYet>There is no such row.</NoneYet>
            ) : (
              <Table
                label="Results"
                rows={rows}
                rowKey={({ number }) => number}
                className="[&_td]:align-baseline"
                columns={[
                  { header: 'Row', cell: (row) => <NumberAndChange {...row} />, className: 'text-muted tabular-nums' },
                  { header: 'Given', cell: ({ row }) => <RowGiven row={row} />, className: VALUES },
                  { header: 'Expected', cell: ({ row }) => <RowExpected row={row} />, className: VALUES },
                  ...sides,
                ]}
              />
            )}
            <Pager offset={query.offset} total={total} onTurn={(offset) => setQuery({ ...query, offset })} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function NumberAndChange(row: ResultRow): ReactNode {
  const change = row.change && CHANGES[row.change];
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <RowNumber {...row} />
      {change && (
        <Badge tone={change.tone} icon={change.icon}>
          {change.label}
        </Badge>
      )}
    </div>
  );
}

function Result({ result }: { result?: RowResult | null }): ReactNode {
  const names = useEditorNames();
  if (!result) return <span className="text-faint">Not yet run</span>;
  const { verdict, answer, why } = result;
  return (
    <>
      <Badge tone={VERDICTS[verdict].tone} className="mr-1.5">
        {VERDICTS[verdict].label}
      </Badge>
      {answer !== null && <ValueView value={answer} room={160} />}
      {why && <p className="wrap-anywhere mt-0.5 text-muted text-xs">{withNames(why, names)}</p>}
    </>
  );
}
