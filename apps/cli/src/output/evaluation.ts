import { counted } from '@signalbox/conditions';
import { type Cost, dollars } from '@signalbox/engine';
import {
  type Check,
  type ColumnUse,
  type Comparison,
  type ConfusionTable,
  comparisonInWords,
  type DataRow,
  describeCheck,
  type Estimate,
  type RowResult,
  shareInWords,
  type VariantSummary,
} from '@signalbox/engine/evaluations';
import { oneLine } from './print.ts';

interface Scored {
  name: string;
  summary: VariantSummary;
  results: RowResult[];
}

export interface EvalReport {
  checks: Check[];
  rows: DataRow[];
  /** The baseline, if there is one, comes first. */
  variants: Scored[];
  comparison?: Comparison;
}

const LISTED_ROWS = 20;
const APART = { wrong: 'Wrong', 'not-run': 'Could not be run', 'not-judged': 'Could not be judged' };

export function columnsLine(rows: number, columns: ColumnUse[]): string {
  const uses = columns.map(
    ({ column, use, as }) => `${column} (${use}${as === undefined || as === column ? '' : ` ${as}`})`,
  );
  return oneLine(`${counted(rows, 'row')}: ${uses.join(', ')}`);
}

export function estimateLine({ calls, inputTokens, outputTokens, cost, unpriced }: Estimate): string {
  const models = unpriced.map((model) => model || 'the default model').join(' or ');
  const price =
    cost === null ? `The cost is unknown, with no --price for ${models}.` : `That is about ${dollars(cost)}.`;
  return oneLine(
    `Estimate: ${counted(calls, 'model call')} and ${counted(inputTokens + outputTokens, 'token')}. ${price}`,
  );
}

export function reportLines({ checks, rows, variants, comparison }: EvalReport): string[] {
  const listed = (title: string, places: number[], results: RowResult[] = []): string[] => {
    const lines = places.slice(0, LISTED_ROWS).map((place) => `    ${rowName(rows, place)}: ${results[place]?.why}`);
    const more = places.length > LISTED_ROWS ? [`    and ${places.length - LISTED_ROWS} more, which --csv lists`] : [];
    return places.length > 0 ? [`  ${title}: ${places.length}`, ...lines, ...more] : [];
  };
  const [first, second] = variants;
  const sections = variants.map((variant) => [
    ...summaryLines(variant, checks),
    ...Object.entries(APART).flatMap(([verdict, title]) =>
      // What the baseline got wrong matters only where that has changed.
      verdict === 'wrong' && second && variant === first
        ? []
        : listed(
            title,
            [...rows.keys()].filter((place) => variant.results[place]?.verdict === verdict),
            variant.results,
          ),
    ),
  ]);
  if (comparison) {
    sections.push([
      comparisonInWords(comparison),
      ...listed('Worse', comparison.worse, second?.results),
      ...listed('Better, where the baseline was wrong', comparison.better, first?.results),
    ]);
  }
  return sections
    .flatMap((lines) => ['', ...lines])
    .slice(1)
    .map(oneLine);
}

function rowName(rows: DataRow[], place: number): string {
  const name = rows[place]?.name;
  return `#${place + 1}${name === undefined ? '' : ` ${name}`}`;
}

function summaryLines({ name, summary }: Scored, checks: Check[]): string[] {
  const {
    rows,
    verdicts,
    score,
    cost,
    judgeCost,
    tokens,
    medianMilliseconds: median,
    slowestMilliseconds: slowest,
  } = summary;
  const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;
  const money = (amount: Cost): string => (amount === null ? 'unknown' : dollars(amount));
  const judging = judgeCost === 0 ? '' : `, and ${money(judgeCost)} for the judge`;
  const time =
    median === null || slowest === null ? '' : ` Time for a row: ${seconds(median)}, and at most ${seconds(slowest)}.`;
  return [
    `${name}: ${verdicts.right} of ${counted(rows, 'row')} right, ${shareInWords(score)}`,
    `  Cost: ${money(cost)} for ${counted(tokens, 'token')}${judging}.${time}`,
    ...checks.flatMap((check, place) => {
      const { passed = 0, failed = 0, notJudged = 0 } = summary.checks[place] ?? {};
      const table = summary.confusion.find((each) => each.check === place);
      return [
        `  ${passed} of ${passed + failed + notJudged}: ${describeCheck(check)}`,
        ...(table ? tableLines(table) : []),
      ];
    }),
  ];
}

function tableLines({ classes, counts }: ConfusionTable): string[] {
  const expected = classes.flatMap((name, at) =>
    counts[at]?.some((count) => count > 0) ? [[name, ...counts[at].map(String)]] : [],
  );
  const cells = [['expected \\ got', ...classes], ...expected];
  const widthOf = (column: number): number => Math.max(...cells.map((line) => line[column]?.length ?? 0));
  return cells.map(
    (line) =>
      `    ${line.map((cell, at) => (at === 0 ? cell.padEnd(widthOf(at)) : cell.padStart(widthOf(at)))).join('  ')}`,
  );
}
