import { type Cost, dollars } from '@signalbox/engine';
import {
  type Check,
  type ConfusionTable,
  describeCheck,
  shareInWords,
  type VariantSummary,
} from '@signalbox/engine/evaluations';
import type { ReactNode } from 'react';
import { durationText } from '../../flow-ui/feed/words.ts';
import { Badge } from '../../ui/badge.tsx';
import { cn } from '../../ui/cn.ts';
import { VERDICTS } from './words.ts';

interface ScoreCardProps {
  name: string;
  summary: VariantSummary;
  checks: Check[];
}

const costText = (cost: Cost): string => (cost === null ? 'unknown' : dollars(cost));

export function ScoreCard({ name, summary, checks }: ScoreCardProps): ReactNode {
  const { rows, verdicts, score, cost, judgeCost, medianMilliseconds, slowestMilliseconds } = summary;
  const described = checks.map(describeCheck);
  const facts = [
    ['Cost', costText(cost)],
    ...(judgeCost === 0 ? [] : [['Judge', costText(judgeCost)]]),
    ...(medianMilliseconds === null ? [] : [['Median time', durationText(medianMilliseconds)]]),
    ...(slowestMilliseconds === null ? [] : [['Slowest', durationText(slowestMilliseconds)]]),
  ];
  return (
    <section aria-label={name} className="flex min-w-0 flex-col gap-4 rounded-lg border bg-surface p-4">
      <div className="flex flex-col gap-1">
        <h2 className="wrap-anywhere font-medium text-muted">{name}</h2>
        <p className="flex flex-wrap items-center gap-2">
          <span className="font-semibold text-xl tabular-nums">
            {verdicts.right} of {rows} right
          </span>
          {(['not-run', 'not-judged'] as const).map(
            (verdict) =>
              verdicts[verdict] > 0 && (
                <Badge key={verdict} tone={VERDICTS[verdict].tone}>
                  {verdicts[verdict]} {VERDICTS[verdict].label.toLowerCase()}
                </Badge>
              ),
          )}
        </p>
        {rows > 0 && (
          <>
            <div aria-hidden className="relative my-1 h-1.5 rounded-full bg-line">
              <div
                className="absolute inset-y-0 rounded-full bg-accent/35"
                style={{ left: `${100 * score.low}%`, right: `${100 * (1 - score.high)}%` }}
              />
              <div
                className="absolute -top-0.5 size-2.5 -translate-x-1/2 rounded-full bg-accent"
                style={{ left: `${100 * score.share}%` }}
              />
            </div>
            <p className="text-muted text-xs">{shareInWords(score)}, at 95% confidence</p>
          </>
        )}
      </div>
      <dl className="flex flex-wrap gap-x-6 gap-y-2">
        {facts.map(([label, text]) => (
          <div key={label}>
            <dt className="text-faint text-xs">{label}</dt>
            <dd className="tabular-nums">{text}</dd>
          </div>
        ))}
      </dl>
      {checks.length > 1 && (
        <ul aria-label="Checks" className="flex flex-col gap-1">
          {[...summary.checks.entries()].map(([place, { passed, failed, notJudged }]) => (
            <li key={place} className="flex justify-between gap-3">
              <span className="wrap-anywhere text-muted">{described[place]}</span>
              <span className="shrink-0 tabular-nums">
                {passed} of {passed + failed + notJudged}
              </span>
            </li>
          ))}
        </ul>
      )}
      <div className="flex flex-wrap gap-x-6 gap-y-4 empty:hidden">
        {summary.confusion.map((table) => {
          const check = checks[table.check];
          return <Confusion key={table.check} {...table} of={check?.kind === 'expected' ? check.name : ''} />;
        })}
      </div>
    </section>
  );
}

function Confusion({ of, classes, counts }: ConfusionTable & { of: string }): ReactNode {
  const cell = 'max-w-32 truncate border px-2 py-1';
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard too
    <div tabIndex={0} className="overflow-x-auto">
      <table className="text-center text-xs tabular-nums">
        <caption className="whitespace-nowrap pb-1.5 text-left text-faint">{of}: expected down, given across</caption>
        <thead>
          <tr>
            <td />
            {classes.map((name) => (
              <th key={name} scope="col" title={name} className={cn(cell, 'font-medium')}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {classes.map(
            (expected, down) =>
              counts[down]?.some(Boolean) && (
                <tr key={expected}>
                  <th scope="row" title={expected} className={cn(cell, 'text-left font-medium')}>
                    {expected}
                  </th>
                  {classes.map((actual, across) => {
                    const count = counts[down]?.[across] ?? 0;
                    const tone = down === across ? 'bg-passed-soft text-passed' : 'bg-failed-soft text-failed';
                    return (
                      <td key={actual} className={cn(cell, count > 0 ? tone : 'text-faint')}>
                        {count}
                      </td>
                    );
                  })}
                </tr>
              ),
          )}
        </tbody>
      </table>
    </div>
  );
}
