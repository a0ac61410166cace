import { isObject, type Json, type JsonObject, parseJson, parseJsonOrThrow, textOf } from '@signalbox/conditions';
import { EVALUATION_LIMITS } from '@signalbox/engine/evaluations';
import { numberIn } from '../reading/numbers.ts';
import { type NamedBytes, readContents } from '../reading/read-contents.ts';
import { tooLarge, UnreadableFile } from '../reading/unreadable.ts';

/** `place` is as in `row 7`. An empty cell is left out. */
export interface FileRow {
  place: string;
  cells: Map<string, Json>;
}

/** A file's rows, before anything is known of what their columns mean. */
export interface Records {
  columns: string[];
  rows: FileRow[];
  /** The row that sums up a table, which is not among `rows`. */
  totals?: FileRow;
  /** Its values have no types, but for a spreadsheet's numbers. */
  isTable: boolean;
  separator?: string;
}

const { rows: MOST_ROWS, fileBytes: MOST_BYTES } = EVALUATION_LIMITS;

const TOTAL = /^((grand )?totals?|sum|count|totale|totaal|summe|gesamt|ergebnis|итого?|合计|汇总|合計|集計)\s*:?$/i;

/** Throws an `UnreadableFile`. */
export async function readRecords(file: NamedBytes, sheet?: string): Promise<Records> {
  if (file.bytes.length > MOST_BYTES) throw tooLarge('data', MOST_BYTES / 2 ** 20, ' MB');
  const isJson = /\.(jsonl?|ndjson)$/i.test(file.name);
  const isOffice = file.bytes[0] === 0x50 && file.bytes[1] === 0x4b && file.bytes[2] === 3;
  const contents = await readContents(
    file,
    { format: isJson ? 'text' : isOffice ? 'xlsx' : 'csv', sheet, limit: MOST_ROWS, withSource: true },
    // A table's count of characters has its columns' names in each row.
    { limits: { characters: 2 * MOST_BYTES } },
  );
  if (contents.format === 'text') return jsonRecords(contents.text);
  if (!('rows' in contents)) throw new UnreadableFile('holds no table. Save it as CSV, XLSX or JSON Lines.');
  const { columns, rows, rowCount, source } = contents;
  if (rowCount > MOST_ROWS) throw tooLarge('rows', MOST_ROWS);
  if (columns[0]?.startsWith('{')) throw new UnreadableFile('looks like JSON Lines. End its name with .jsonl.');
  const all = rows.map((row, at) => ({
    place: `row ${source?.rowNumbers[at]}`,
    cells: new Map(Object.entries(row).filter(([, cell]) => cell !== '' && cell !== null)),
  }));
  const totals = all.slice(1).slice(-1).find(isTotals);
  return { columns, rows: all.filter((row) => row !== totals), totals, isTable: true, separator: source?.separator };
}

/** The word, and nothing else but numbers. A case that happens to read "Total" has more to it. */
function isTotals({ cells }: FileRow): boolean {
  const isNumber = (text: string): boolean => (numberIn(text, '.') ?? numberIn(text, ',')) !== undefined;
  const [word = '', ...others] = [...cells.values()].map(textOf).filter((text) => !isNumber(text));
  return TOTAL.test(word) && others.length === 0;
}

/** JSON Lines, or one list of objects. */
function jsonRecords(text: string): Records {
  const lines = text.split(/\r\n|\n|\r/).flatMap((line, at) => (line.trim() ? { place: `line ${at + 1}`, line } : []));
  const isList = text.trimStart().startsWith('[');
  const whole = isList ? parsed(text, 'it') : parseJson(text);
  const items = whole === undefined ? undefined : [whole].flat();
  if ((items ?? lines).length > MOST_ROWS) throw tooLarge('rows', MOST_ROWS);
  const values = isList
    ? (items ?? []).map((value, at) => ({ place: `item ${at + 1}`, value }))
    : (items?.map((value) => ({ place: 'line 1', value })) ??
      lines.map(({ place, line }) => ({ place, value: parsed(line, place) })));
  const rows = values.map(({ place, value }) => {
    if (isObject(value)) return { place, cells: cellsOf(value) };
    throw new UnreadableFile(`has something other than an object in ${place}. Each row is one JSON object.`);
  });
  return { columns: [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))], rows, isTable: false };
}

/** `{ "input": { "id": 1 } }` is read as a column `input.id`, so that both kinds of file go one way from here. */
function cellsOf(row: JsonObject): Map<string, Json> {
  return new Map(
    Object.entries(row).flatMap(([column, value]): [string, Json][] => {
      if (isObject(value) && /^(inputs?|expected|outputs|stm|tools?)$/i.test(column))
        return Object.entries(value).map(([key, member]) => [`${column}.${key}`, member]);
      return value === null ? [] : [[column, value]];
    }),
  );
}

function parsed(text: string, place: string): Json {
  try {
    return parseJsonOrThrow(text);
  } catch (error) {
    throw new UnreadableFile(`is not JSON${place === 'it' ? '' : ` in ${place}`}: ${(error as Error).message}`);
  }
}
