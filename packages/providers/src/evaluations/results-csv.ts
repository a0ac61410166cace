import { type Json, textOf } from '@signalbox/conditions';
import { asCellText } from '@signalbox/engine';
import {
  type Check,
  compare,
  type DataRow,
  describeCheck,
  type Results,
  type RowResult,
} from '@signalbox/engine/evaluations';
import { stringify } from 'csv-stringify/sync';

type Column = [name: string, cell: (row: DataRow, place: number) => Json | undefined];

/** A line for each row, with the variants side by side. No text in it is a formula to a spreadsheet. */
export function resultsCsv(rows: DataRow[], checks: Check[], variants: { name: string; results: Results }[]): string {
  const [first, second] = variants;
  const columns: Column[] = [
    ['row', (_, place) => place + 1],
    ...ifAny(rows, ['name', ({ name }) => name]),
    ...membersOf(rows, 'input'),
    ...ifAny(rows, ['messages', ({ messages }) => messages]),
    ...membersOf(rows, 'expected'),
    ...(first && second ? [changeColumn(first.results, second.results)] : []),
    ...variants.flatMap(({ name, results }) => resultColumns(checks, results, second ? `${name}: ` : '')),
  ];
  const lines = [
    columns.map(([name]) => name),
    ...rows.map((row, place) => columns.map(([, cell]) => cell(row, place))),
  ];
  return stringify(
    lines.map((cells) =>
      cells.map((cell) => (typeof cell === 'number' ? cell : asCellText(textOf(cell ?? undefined)))),
    ),
    // A spreadsheet may take another separator than this one, and must not find a formula after it.
    { bom: true, record_delimiter: 'windows', quoted_match: /[,;\t\r\n]/ },
  );
}

function ifAny(rows: DataRow[], column: Column): Column[] {
  return rows.some((row, place) => column[1](row, place) !== undefined) ? [column] : [];
}

function membersOf(rows: DataRow[], part: 'input' | 'expected'): Column[] {
  const names = new Set(rows.flatMap((row) => Object.keys(row[part])));
  return [...names].map((name) => [
    `${part}.${name}`,
    (row) => (Object.hasOwn(row[part], name) ? row[part][name] : undefined),
  ]);
}

function changeColumn(first: Results, second: Results): Column {
  const { better, worse } = compare(first, second);
  const changes = new Map([
    ...better.map((place) => [place, 'better'] as const),
    ...worse.map((place) => [place, 'worse'] as const),
  ]);
  return ['change', (_, place) => changes.get(place)];
}

function resultColumns(checks: Check[], results: Results, prefix: string): Column[] {
  const column = (name: string, cell: (result: RowResult) => Json | undefined): Column => [
    prefix + name,
    (_, place) => results[place] && cell(results[place]),
  ];
  return [
    column('verdict', ({ verdict }) => verdict),
    column('why', ({ why }) => why),
    column('answer', ({ answer }) => answer),
    ...checks.map((check, at) =>
      column(describeCheck(check), (result) => result.checks.find((it) => it.check === at)?.verdict),
    ),
    column('steps', ({ path }) => path.join(' > ')),
    column('cost in USD', ({ cost }) => cost),
    column('tokens', ({ tokens }) => tokens),
    column('milliseconds', ({ milliseconds }) => Math.round(milliseconds)),
  ];
}
