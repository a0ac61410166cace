import type { FlowSummary, UnfinishedRuns } from '@signalbox/contracts/flows';
import { shortId } from '@signalbox/contracts/runs';
import type { ReactNode } from 'react';
import { api, isApiError } from '../../api/client.ts';
import { foldersQuery } from '../../api/folders.ts';
import { queryClient } from '../../api/query-client.ts';
import { StatusBadge } from '../../flow-ui/feed/status-badge.tsx';
import { UsedByNote } from '../../flow-ui/flows/used-by.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { startedByText } from '../executions/run-facts.ts';

export async function deleteFlow(flow: FlowSummary): Promise<void> {
  const live = flow.publishedVersion === null ? '' : 'It is published, and its triggers will stop. ';
  const folders = await queryClient.ensureQueryData(foldersQuery);
  const isLimited = folders.some(({ id, people }) => id === flow.folderId && people);
  const caused = isLimited ? ' The runs that it led to in other flows are kept, and only admins will see them.' : '';
  const body = (
    <div className="flex flex-col gap-3">
      <p>{`${live}Its versions and runs are deleted with it. This can’t be undone.${caused}`}</p>
      <UsedByNote kind="flow" name={flow.slug} />
    </div>
  );
  if (await confirm({ title: `Delete “${flow.name}”?`, body, action: 'Delete', danger: true })) await remove(flow);
}

/** Only runs that the person was told of are cancelled. One that starts meanwhile is asked about in its turn. */
async function remove(flow: FlowSummary): Promise<void> {
  try {
    await api.delete('/flows/:id', { params: { id: flow.id } });
  } catch (error) {
    if (!isApiError(error, 'unfinished-runs')) throw error;
    const { count, runs } = error.details as UnfinishedRuns;
    const them = count === 1 ? '1 run' : `${count.toLocaleString('en')} runs`;
    const agreed = await confirm({
      title: `“${flow.name}” has ${them} that ${count === 1 ? 'has' : 'have'} not ended`,
      body: <RunList flow={flow} count={count} runs={runs} />,
      action: `Cancel ${them} and delete`,
      cancel: 'Keep the flow',
      danger: true,
    });
    const [newest] = runs;
    if (!agreed || !newest) return;
    await api.post('/flows/:id/cancel-runs', { params: { id: flow.id }, body: { upTo: newest.id } });
    await remove(flow);
  }
}

function RunList({ flow, count, runs }: UnfinishedRuns & { flow: FlowSummary }): ReactNode {
  return (
    <div className="flex flex-col gap-3">
      <p>
        Cancelling a run withdraws its reviews, and is recorded in the audit log.
        {flow.publishedVersion !== null && ' To let them end with no new ones starting, unpublish the flow.'}
      </p>
      <ul aria-label="Unfinished runs" className="divide-y rounded-lg border">
        {runs.map((run) => (
          <li key={run.id} className="wrap-anywhere px-3 py-2">
            <div className="flex flex-wrap items-center gap-x-2">
              <a
                href={`/flows/${flow.id}/runs/${run.id}`}
                target="_blank"
                rel="noreferrer"
                className="font-medium text-ink underline"
              >
                Run {shortId(run.id)}
              </a>
              <StatusBadge status={run.status} failed={false} outcome={null} />
              <span>
                {startedByText(run)}, <RelativeTime time={run.createdAt} />
              </span>
            </div>
            {run.reviews.length > 0 && <p>Waits for review: {run.reviews.join(', ')}</p>}
          </li>
        ))}
      </ul>
      {count > runs.length && <p>And {(count - runs.length).toLocaleString('en')} older.</p>}
    </div>
  );
}
