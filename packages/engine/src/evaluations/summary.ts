import { counted } from '@signalbox/conditions';
import { totalCost } from '../reports/costs.ts';
import { NO_CLASS } from './checks.ts';
import type { Check } from './plan.ts';
import type { CheckResult, Comparison, ConfusionTable, RowResult, Share, VariantSummary } from './results.ts';
import { chanceOfSplit, medianOf, shareOf } from './statistics.ts';

/** By the places of the rows. A gap is a row that has yet to run. */
export type Results = readonly (RowResult | null | undefined)[];

const SIGNIFICANCE = 0.05;

export function summarise(results: Results, checks: Check[]): VariantSummary {
  const done = results.flatMap((result) => result ?? []);
  const verdicts = { right: 0, wrong: 0, 'not-run': 0, 'not-judged': 0 };
  for (const { verdict } of done) verdicts[verdict]++;
  const byCheck = checks.map((_, place) => done.flatMap((row) => row.checks.filter(({ check }) => check === place)));
  const times = done.flatMap(({ verdict, milliseconds }) => (verdict === 'not-run' ? [] : milliseconds));
  return {
    rows: done.length,
    verdicts,
    score: shareOf(verdicts.right, done.length),
    checks: byCheck.map((own) => {
      const count = (wanted: CheckResult['verdict']): number => own.filter(({ verdict }) => verdict === wanted).length;
      return { passed: count('passed'), failed: count('failed'), notJudged: count('not-judged') };
    }),
    confusion: byCheck.flatMap(confusionOf),
    cost: totalCost(done.map(({ cost }) => cost)),
    judgeCost: totalCost(done.map(({ judgeCost }) => judgeCost)),
    tokens: done.reduce((sum, { tokens }) => sum + tokens, 0),
    medianMilliseconds: medianOf(times),
    slowestMilliseconds: times.length > 0 ? Math.max(...times) : null,
  };
}

function confusionOf(results: CheckResult[], check: number): ConfusionTable[] {
  const pairs = results.flatMap(({ classes }) => classes ?? []);
  if (pairs.length === 0) return [];
  const classes = [...new Set(pairs.flatMap(({ expected, actual }) => [expected, actual]))].sort(
    (a, b) => Number(a === NO_CLASS) - Number(b === NO_CLASS) || a.localeCompare(b, 'en'),
  );
  const counts = classes.map((wanted) => {
    const own = pairs.filter(({ expected }) => expected === wanted);
    return classes.map((got) => own.filter(({ actual }) => actual === got).length);
  });
  return [{ check, classes, counts }];
}

/** Row by row, so that rows which both get right, or both wrong, don't drown a difference. */
export function compare(first: Results, second: Results): Comparison {
  const isJudged = (result: Results[number]): boolean => result?.verdict === 'right' || result?.verdict === 'wrong';
  const both = [...first.keys()].filter((row) => isJudged(first[row]) && isJudged(second[row]));
  const changed = both.filter((row) => first[row]?.verdict !== second[row]?.verdict);
  const better = changed.filter((row) => second[row]?.verdict === 'right');
  const worse = changed.filter((row) => second[row]?.verdict === 'wrong');
  const p = chanceOfSplit(better.length, worse.length);
  const lean = better.length > worse.length ? 'better' : 'worse';
  return { compared: both.length, better, worse, p, verdict: p < SIGNIFICANCE ? lean : 'unclear' };
}

export function comparisonInWords({ compared, better, worse, p, verdict }: Comparison): string {
  if (compared === 0) return 'No row was judged on both, so they can’t be compared.';
  const rows = `Of ${counted(compared, 'row')} judged on both`;
  if (better.length + worse.length === 0) return `${rows}, none got better or worse.`;
  const odds = p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(p < 0.1 ? 3 : 2)}`;
  const meaning = verdict === 'unclear' ? 'That could be chance' : `That is ${verdict} by more than chance`;
  return `${rows}, ${better.length} got better and ${worse.length} worse. ${meaning} (${odds}).`;
}

/** Rounded down, so that one wrong row in a thousand never reads as 100%. */
export function shareInWords({ share, low, high }: Share): string {
  const tenths = (part: number): number => Math.floor(part * 1000 + 1e-9) / 10;
  return `${tenths(share)}% (${Math.floor(low * 100)}% to ${Math.ceil(high * 100)}%)`;
}
