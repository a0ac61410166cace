import {
  type Evaluation,
  type EvaluationReport,
  type ResultRow,
  type ResultsQuery,
  ROWS_PER_PAGE,
} from '@signalbox/contracts/evaluations';
import { type Comparison, compare, type RowResult, summarise } from '@signalbox/engine/evaluations';
import { resultsCsv } from '@signalbox/providers/evaluations/results-csv';
import type { Db } from '../../platform/database/database.ts';

/** `byVariant[variant][place]` is the result of the row `rowIds[place]`, without its answer. */
interface Outline {
  /** All of the data set's, so that a row has the same number here as there. */
  rowIds: string[];
  /** The places of those that the evaluation runs. */
  checked: number[];
  byVariant: (RowResult | undefined)[][];
  comparison?: Comparison;
}

export async function reportOf(db: Db, evaluation: Evaluation): Promise<EvaluationReport> {
  const { byVariant, comparison } = await readOutline(db, evaluation);
  return { ...evaluation, summaries: byVariant.map((results) => summarise(results, evaluation.checks)), comparison };
}

export async function readResultPage(
  db: Db,
  evaluation: Evaluation,
  { show, offset }: ResultsQuery,
): Promise<{ rows: ResultRow[]; total: number }> {
  const outline = await readOutline(db, evaluation);
  const places = placesOf(outline, show);
  const rows = await readResultRows(db, evaluation, outline, places.slice(offset, offset + ROWS_PER_PAGE));
  return { rows, total: places.length };
}

export async function exportResults(db: Db, evaluation: Evaluation): Promise<string> {
  const outline = await readOutline(db, evaluation);
  const rows = await readResultRows(db, evaluation, outline, [...outline.rowIds.keys()]);
  const variants = evaluation.variants.map(({ name }, variant) => ({
    name,
    results: rows.map(({ results }) => results[variant] ?? undefined),
  }));
  const data = rows.map(({ row }) => row);
  return resultsCsv(data, evaluation.checks, variants);
}

function placesOf({ checked, byVariant, comparison }: Outline, show: ResultsQuery['show']): number[] {
  if (show === 'better' || show === 'worse') return comparison?.[show] ?? [];
  const isAmiss = (place: number): boolean =>
    byVariant.some((results) => (results[place]?.verdict ?? 'right') !== 'right');
  return checked.filter((place) => show === 'all' || isAmiss(place));
}

async function readOutline(db: Db, { id, dataSet, variants }: Evaluation): Promise<Outline> {
  const stored = await db.evaluationResult.findMany({
    where: { evaluationId: id },
    select: { rowId: true, variant: true, result: true },
  });
  const rows = await db.dataRow.findMany({
    where: { dataSetId: dataSet.id },
    select: { id: true },
    orderBy: { position: 'asc' },
  });
  const rowIds = rows.map((row) => row.id);
  const found = new Map(stored.map(({ rowId, variant, result }) => [`${variant} ${rowId}`, result]));
  const byVariant = variants.map((_, variant) =>
    rowIds.map((rowId) => resultOf(found.get(`${variant} ${rowId}`) ?? null, null)),
  );
  const [first = [], second] = byVariant;
  const checked = rowIds.flatMap((rowId, place) => (found.has(`0 ${rowId}`) ? place : []));
  return { rowIds, checked, byVariant, comparison: second && compare(first, second) };
}

async function readResultRows(db: Db, { id }: Evaluation, outline: Outline, places: number[]): Promise<ResultRow[]> {
  const placeOf = new Map(places.map((place) => [String(outline.rowIds[place]), place]));
  const { better = [], worse = [] } = outline.comparison ?? {};
  const changes = new Map<number, ResultRow['change']>([
    ...better.map((place) => [place, 'better'] as const),
    ...worse.map((place) => [place, 'worse'] as const),
  ]);
  const stored = await db.dataRow.findMany({
    where: { id: { in: [...placeOf.keys()] } },
    include: { results: { where: { evaluationId: id }, orderBy: { variant: 'asc' } } },
    orderBy: { position: 'asc' },
  });
  return stored.map(({ id: rowId, row, runId, results }) => {
    const place = Number(placeOf.get(rowId));
    return {
      ...{ number: place + 1, row: JSON.parse(row), runId, change: changes.get(place) },
      results: results.map(({ result, answer }) => resultOf(result, answer) ?? null),
    };
  });
}

function resultOf(result: string | null, answer: string | null): RowResult | undefined {
  return result === null ? undefined : { ...JSON.parse(result), answer: JSON.parse(answer ?? 'null') };
}
