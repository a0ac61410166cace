import type { Overview } from '@signalbox/contracts/overview';
import { Link } from '@tanstack/react-router';
import { Toolbar } from 'radix-ui';
import type { ReactNode } from 'react';
import { cn } from '../../ui/cn.ts';
import { Tooltip } from '../../ui/tooltip.tsx';
import type { Measure } from './measures.ts';
import type { Timeline } from './periods.ts';

interface ChartProps {
  measure: Measure;
  timeline: Timeline;
  overview: Overview;
}

/** Bars that are links to their runs. They are one stop for Tab, and the arrow keys go along them. */
export function Chart({ measure, timeline: { spans, whole }, overview }: ChartProps): ReactNode {
  const { title, colour, amount, text, isPartial } = measure;
  const highest = overview.spans.reduce((a, b) => (amount(b) > amount(a) ? b : a));
  const bars = spans.map((span, place) => ({ ...span, tally: overview.spans[place] ?? highest }));
  return (
    <section aria-label={title} className="flex min-w-0 flex-col rounded-lg border bg-surface p-4">
      <div className="flex items-end justify-between gap-2">
        <h2>
          <Link to="/runs" search={{ ...whole, ...measure.search }} className="group block rounded">
            <span className="block font-medium text-muted">{title}</span>{' '}
            <span className="font-semibold text-xl tabular-nums group-hover:underline">{text(overview.total)}</span>
          </Link>
        </h2>
        {amount(highest) > 0 && <p className="text-faint text-xs">Highest: {text(highest)}</p>}
      </div>
      <Toolbar.Root
        aria-label={`${title} over time`}
        loop={false}
        className={cn('mt-3 flex h-28 border-line-strong border-b', colour)}
      >
        {bars.map(({ label, search, tally }) => (
          <Tooltip key={search.since ?? search.from} content={`${label}: ${text(tally)}`}>
            <Toolbar.Link asChild>
              <Link
                to="/runs"
                search={{ ...search, ...measure.search }}
                aria-label={`${label}: ${text(tally)}`}
                className="flex min-w-0 flex-1 flex-col items-center justify-end rounded-t hover:bg-hover"
              >
                {isPartial?.(tally) && <span className="font-semibold text-xs">?</span>}
                {amount(tally) > 0 && (
                  <span
                    className="min-h-0.5 w-3/4 max-w-10 shrink-0 rounded-t-xs bg-current forced-color-adjust-none"
                    style={{ height: `${(amount(tally) / amount(highest)) * 85}%` }}
                  />
                )}
              </Link>
            </Toolbar.Link>
          </Tooltip>
        ))}
      </Toolbar.Root>
      <div className="mt-1.5 flex justify-between gap-2 text-faint text-xs">
        <span aria-hidden>{spans[0]?.label}</span>
        {isPartial?.(overview.total) && <span>? Some costs are unknown</span>}
        <span aria-hidden>{spans.at(-1)?.label}</span>
      </div>
    </section>
  );
}
