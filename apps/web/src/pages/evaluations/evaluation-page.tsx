import { counted } from '@signalbox/conditions';
import type { EvaluationReport } from '@signalbox/contracts/evaluations';
import { comparisonInWords } from '@signalbox/engine/evaluations';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { isApiError } from '../../api/client.ts';
import { evaluationQuery } from '../../api/evaluations.ts';
import { useEditorNames } from '../../flow-ui/feed/on-canvas.ts';
import { Callout } from '../../ui/callout.tsx';
import { Page } from '../../ui/page.tsx';
import { Progress } from '../../ui/progress.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { ErrorState, Loaded } from '../../ui/states.tsx';
import { EvaluationActions } from './evaluation-actions.tsx';
import { ResultRows } from './result-rows.tsx';
import { ScoreCard } from './score-card.tsx';
import { rowsDone } from './words.ts';

const COMPARISON_TONES = { better: 'passed', worse: 'failed', unclear: 'neutral' } as const;

export function EvaluationPage({ flowId, evaluationId }: { flowId: string; evaluationId: string }): ReactNode {
  const evaluation = useQuery(evaluationQuery(flowId, evaluationId));
  if (isApiError(evaluation.error, 'not-found')) return <ErrorState error={evaluation.error} />;
  return <Loaded query={evaluation}>{(report) => <Report flowId={flowId} report={report} />}</Loaded>;
}

function Report({ flowId, report }: { flowId: string; report: EvaluationReport }): ReactNode {
  const { dataSet, step, variants, summaries, checks, allowedTools } = report;
  const names = useEditorNames();
  const description = (
    <>
      {step === undefined ? 'The whole flow' : `Only “${names.of(step)}”`} on {counted(report.rows, 'row')} of{' '}
      <Link to="/flows/$flowId/evaluations/data/$dataSetId" params={{ flowId, dataSetId: dataSet.id }} className="link">
        {dataSet.name}
      </Link>
      . Started by {report.createdBy}, <RelativeTime time={report.createdAt} />.
      {allowedTools.length > 0 && ` It may really call ${allowedTools.join(', ')}.`}
    </>
  );
  return (
    <Page
      title={variants.map(({ name }) => name).join(' → ')}
      description={description}
      actions={<EvaluationActions flowId={flowId} report={report} />}
    >
      <Standing report={report} />
      <div className="grid auto-cols-fr gap-3 md:grid-flow-col">
        {summaries.map((summary, place) => (
          <ScoreCard key={place} name={variants[place]?.name ?? ''} summary={summary} checks={checks} />
        ))}
      </div>
      <ResultRows flowId={flowId} report={report} />
    </Page>
  );
}

/** A comparison is shown only at the end, as one that is stopped while it looks good would mislead. */
function Standing({ report }: { report: EvaluationReport }): ReactNode {
  const { status, problem, rows, comparison } = report;
  const done = `${rowsDone(report)} of ${counted(rows, 'row')}`;
  if (status === 'running') {
    return (
      <div className="flex flex-col gap-1.5">
        <Progress label="Rows done" value={rowsDone(report)} max={rows} />
        <p className="text-muted">{done} done. It goes on if you leave this page.</p>
      </div>
    );
  }
  if (status === 'cancelled') return <Callout title={`Cancelled after ${done}`} />;
  if (status === 'stopped') {
    return (
      <Callout tone="undecided" title={`Stopped after ${done}`}>
        {problem}
      </Callout>
    );
  }
  return comparison && <Callout tone={COMPARISON_TONES[comparison.verdict]}>{comparisonInWords(comparison)}</Callout>;
}
