import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useWaitingReviews } from '../../api/waiting-reviews.ts';
import { Segmented } from '../../ui/choices.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Chart } from './chart.tsx';
import { FlowTallies } from './flow-tallies.tsx';
import { countText, MEASURES } from './measures.ts';
import { PERIODS, type Period, timelineOf } from './periods.ts';

const REFRESH_MS = 30_000;
const TILE = 'flex items-baseline justify-between gap-2 rounded-lg border bg-surface px-4 py-3 hover:bg-page';

interface OverviewPageProps {
  period: Period;
  onPeriod: (period: Period) => void;
}

export function OverviewPage({ period, onPeriod }: OverviewPageProps): ReactNode {
  const reviews = useWaitingReviews();
  const query = useQuery({
    queryKey: ['overview', period],
    // The timeline is kept with its counts, so that they stay a pair when the hour or the period changes.
    queryFn: async ({ signal }) => {
      const timeline = timelineOf(period);
      return { timeline, overview: await api.get('/overview', { query: { edges: timeline.edges.join() }, signal }) };
    },
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: REFRESH_MS,
  });
  return (
    <Page
      title="Overview"
      description="The real runs of all flows. Previews aren’t counted."
      actions={<Segmented label="Period" value={period} options={PERIODS} onChange={onPeriod} />}
    >
      <Loaded query={query}>
        {({ timeline, overview }) => (
          <>
            <div className="grid gap-3 sm:grid-cols-2">
              <Link to="/reviews" className={TILE}>
                <Count label="Reviews waiting for you" count={reviews} />
              </Link>
              <Link to="/runs" search={{ status: 'queued', previews: 'without' }} className={TILE}>
                <Count label="Runs in the queue" count={overview.queued} />
              </Link>
              {overview.total.runs > 0 &&
                MEASURES.map((measure) => (
                  <Chart key={measure.title} measure={measure} timeline={timeline} overview={overview} />
                ))}
            </div>
            {overview.total.runs > 0 ? (
              <FlowTallies flows={overview.flows} period={timeline.whole} />
            ) : (
              <Empty icon={ChartColumn} title="No runs in this period">
                Once flows run, their failures, time and cost are drawn here.
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Count({ label, count }: { label: string; count: number }): ReactNode {
  return (
    <>
      <span className="font-medium text-muted">{label}</span>{' '}
      <span className="font-semibold text-xl tabular-nums">{countText(count)}</span>
    </>
  );
}
