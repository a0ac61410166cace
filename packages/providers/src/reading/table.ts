import type { Cell, ReadJob, ReadOptions, Table } from './contents.ts';
import { headerIndexOf, isBlank, type Line, uniqueNames } from './header.ts';
import { decimalMarkIn, numberIn } from './numbers.ts';
import { checkLength, tooLarge, UnreadableFile } from './unreadable.ts';

interface Column {
  name: string;
  at: number;
}

const READ_A_PART = 'Read a part of it, with skip and limit.';
/** What a cell takes beyond its text, so that a table of very many empty ones is held to the limit too. */
const CELL_CHARACTERS = 4;

/** Makes records of a sheet's lines, or of a CSV file's if there is a `separator`. */
export function tableOf(lines: Line[], { options, limits }: ReadJob, separator?: string): Table {
  const { headerRow, skip = 0, limit = Infinity } = options;
  const at = headerRow === undefined ? headerIndexOf(lines) : lines.findIndex(({ number }) => number === headerRow);
  if (headerRow && at < 0) throw new UnreadableFile(`has nothing in row ${headerRow}, where its header should be.`);
  const header = lines[at]?.cells ?? [];
  const names = Array.from(header, nameOf);
  // Exports that are joined, or printed by the page, repeat their header.
  const isHeader = ({ cells }: Line): boolean =>
    names.length > 1 && names.every((name, column) => name === nameOf(cells[column]));
  const body = lines.slice(at + 1).filter((line) => !isHeader(line));
  if (separator && at >= 0) for (const line of body) checkWidth(line, header.length, options);

  const columns = columnsOf(names, body);
  const chosen = body.slice(skip, skip + limit);
  if (chosen.length > limits.rows) throw tooLarge('rows', limits.rows, '', READ_A_PART);
  const numeric = readNumbers(body, columns, options, separator);
  let characters = 0;
  const rows = chosen.map(({ cells }) => {
    const entries = columns.map((column): [string, Cell] => {
      const cell = cells[column.at] ?? '';
      characters += column.name.length + `${cell}`.length + CELL_CHARACTERS;
      if (isBlank(cell)) return [column.name, numeric.has(column) ? null : ''];
      return [column.name, typeof cell === 'string' ? cell.trim().replaceAll('\r\n', '\n') : cell];
    });
    checkLength(characters, limits, options.forSearch ? undefined : READ_A_PART);
    return Object.fromEntries(entries);
  });
  const title = lines.slice(0, Math.max(at, 0)).map(({ cells }) => cells.map(nameOf).filter(Boolean).join(' '));
  const table = { columns: columns.map(({ name }) => name), rows, rowCount: body.length, title: title.join('\n') };
  return options.withSource
    ? { ...table, source: { rowNumbers: chosen.map(({ number }) => number), separator } }
    : table;
}

/** On one line, and spelt as it would be typed. */
function nameOf(cell: Cell | undefined): string {
  return `${cell ?? ''}`
    .replace(/[\u200b\u200e\u200f]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();
}

/** Its values would otherwise be taken for those of the wrong columns. */
function checkWidth({ number, cells }: Line, width: number, { forSearch, withSource }: ReadOptions): void {
  if (cells.slice(width).every(isBlank)) return;
  throw new UnreadableFile(
    `has ${cells.length} cells in row ${number}, and ${width} in its header. Put quotes round a value that holds the separator${forSearch || withSource ? '' : ', or set separator or headerRow'}.`,
  );
}

/** A column with neither a name nor a value is only a margin. */
function columnsOf(names: string[], body: Line[]): Column[] {
  const used = new Set(names.flatMap((name, at) => (name ? [at] : [])));
  for (const { cells } of body) {
    for (const at in cells) if (!isBlank(cells[at])) used.add(Number(at));
  }
  const width = Math.max(-1, [...used].sort((a, b) => b - a)[0] ?? -1) + 1;
  const all = uniqueNames(Array.from({ length: width }, (_, at) => names[at] ?? ''));
  return all.map((name, at) => ({ name, at })).filter(({ at }) => used.has(at));
}

/** Turns the text of the columns that were asked for into numbers, and gives all the columns that hold only numbers. */
function readNumbers(body: Line[], columns: Column[], options: ReadOptions, separator?: string): Set<Column> {
  const asked = (options.numbers ?? []).map((name) => {
    const column = columns.find((one) => one.name === nameOf(name));
    if (column) return column;
    const names = columns.map((one) => `"${one.name}"`).join(', ');
    throw new UnreadableFile(`has no column "${name}". ${names ? `It has ${names}` : 'It is empty'}.`);
  });
  const texts = asked.flatMap((column) =>
    body.flatMap((line) => {
      const text = line.cells[column.at];
      return typeof text === 'string' && !isBlank(text) ? [{ column, line, text }] : [];
    }),
  );
  const mark =
    options.decimalMark ?? decimalMarkIn(texts.map(({ text }) => text)) ?? (separator === ',' ? '.' : undefined);
  for (const { column, line, text } of texts) {
    const found = `has "${text.trim().slice(0, 80)}" under "${column.name}" in row ${line.number}`;
    const number = numberIn(text, mark ?? '.');
    if (number === undefined) {
      throw new UnreadableFile(`${found}, which is not a number${mark ? ` with "${mark}" as its decimal mark` : ''}.`);
    }
    if (!mark && number !== numberIn(text, ','))
      throw new UnreadableFile(`${found}, which can be read in two ways. Set decimalMark to "." or ",".`);
    line.cells[column.at] = number;
  }
  const holdsNumbers = ({ at }: Column): boolean =>
    body.every(({ cells }) => typeof cells[at] === 'number' || isBlank(cells[at])) &&
    body.some(({ cells }) => typeof cells[at] === 'number');
  return new Set(columns.filter((column) => asked.includes(column) || holdsNumbers(column)));
}
