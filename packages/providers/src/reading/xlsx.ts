import { posix } from 'node:path';
import type { Cell, Contents, ReadJob } from './contents.ts';
import { isBlank, type Line } from './header.ts';
import { tableOf } from './table.ts';
import { UnreadableFile } from './unreadable.ts';
import { type NumberReader, numberReadersOf, plainNumber } from './xlsx-values.ts';
import { walkXml } from './xml.ts';
import type { Parts } from './zip.ts';

interface Sheet {
  name: string;
  isHidden: boolean;
  xml: Buffer | undefined;
}

interface Workbook {
  sheets: Sheet[];
  strings: string[];
  readers: NumberReader[];
}

export function readXlsx(parts: Parts, job: ReadJob): Contents {
  const book = workbookOf(parts);
  const shown = book.sheets.filter(({ isHidden }) => !isHidden);
  const sheets = shown.map(({ name }) => name);
  const wanted = job.options.sheet;
  // A search has no way to choose, so it is asked nothing.
  const candidates = job.options.forSearch ? shown.slice(0, 1) : shown;
  const { sheet, lines } = tableAmong(
    wanted === undefined ? candidates : [sheetCalled(wanted, book.sheets, shown)],
    book,
  );
  return { format: 'xlsx', sheet, sheets, ...tableOf(lines, job) };
}

/** The first with anything in it. If that is one column and a table follows, it may be a list or only a cover. */
function tableAmong(sheets: Sheet[], book: Workbook): { sheet: string; lines: Line[] } {
  let first = { sheet: '', lines: [] as Line[] };
  for (const one of sheets) {
    const found = { sheet: one.name, lines: linesOf(one, book) };
    if (found.lines.some(({ cells }) => Object.keys(cells).length > 1)) {
      if (first.lines.length <= 1) return found;
      throw new UnreadableFile(
        `has a list or a cover in "${first.sheet}", and a table in "${one.name}". Set sheet to the one to read.`,
      );
    }
    if (first.lines.length === 0) first = found;
  }
  return first;
}

function sheetCalled(wanted: string | number, all: Sheet[], shown: Sheet[]): Sheet {
  const plain = (name: string | number): string => String(name).trim().toLowerCase();
  const sheet = all.find(({ name }) => plain(name) === plain(wanted)) ?? shown[Number(wanted) - 1];
  if (sheet) return sheet;
  throw new UnreadableFile(`has no sheet "${wanted}". It has ${shown.map(({ name }) => `"${name}"`).join(', ')}.`);
}

function workbookOf(parts: Parts): Workbook {
  // Each part is found by its id, or by the last word of its type.
  const related = new Map<string | undefined, Buffer | undefined>();
  walkXml(parts.get('xl/_rels/workbook.xml.rels'), {
    open(_, { Id, Type = '', Target = '' }) {
      const part = parts.get(posix.resolve('/xl', Target).slice(1).toLowerCase());
      related.set(Id, part).set(posix.basename(Type), part);
    },
  });
  const sheets: Sheet[] = [];
  let countsFrom1904 = false;
  walkXml(parts.get('xl/workbook.xml'), {
    open(tag, attributes) {
      const { name = '', state = 'visible', date1904 } = attributes;
      if (date1904 === '1' || date1904 === 'true') countsFrom1904 = true;
      if (tag !== 'sheet') return;
      const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
      sheets.push({ name, isHidden: state !== 'visible', xml: related.get(id) });
    },
  });
  const readers = numberReadersOf(related.get('styles'), countsFrom1904);
  return { sheets, strings: stringsOf(related.get('sharedStrings')), readers };
}

function stringsOf(xml: Buffer | undefined): string[] {
  const strings: string[] = [];
  let runs: string[] = [];
  walkXml(xml, {
    close(name, text) {
      if (name === 't') runs.push(text);
      // The run that has just ended only says how the text is pronounced.
      else if (name === 'rPh') runs.pop();
      else if (name === 'si') {
        strings.push(unescaped(runs.join('')));
        runs = [];
      }
    },
  });
  return strings;
}

/** Characters that XML can't hold are written as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function linesOf(sheet: Sheet, book: Workbook): Line[] {
  const lines = new Map<number, Line>();
  let line: Line = { number: 0, cells: [] };
  let cell = { column: -1, type: '', style: 0, address: '', hasFormula: false, runs: [] as string[] };
  walkXml(sheet.xml, {
    open(name, { r, t = 'n', s = '0', ref = '' }) {
      if (name === 'row') {
        line = { number: r ? Number(r) : line.number + 1, cells: [] };
        cell.column = -1;
      } else if (name === 'c') {
        const column = r ? placeOf(r).column : cell.column + 1;
        cell = { column, type: t, style: Number(s), address: r ?? `row ${line.number}`, hasFormula: false, runs: [] };
      } else if (name === 'mergeCell') fillDown(lines, ref);
    },
    close(name, text) {
      if (name === 'v' || name === 't') cell.runs.push(text);
      else if (name === 'rPh') cell.runs.pop();
      else if (name === 'f') cell.hasFormula = true;
      else if (name === 'row' && line.cells.length > 0) lines.set(line.number, line);
      else if (name === 'c') {
        const stored = cell.runs.join('');
        if (cell.hasFormula && stored === '' && cell.type !== 'str') throw neverWorkedOut(sheet, cell.address);
        const value = stored && valueOfCell(stored, cell, book);
        if (!isBlank(value)) line.cells[cell.column] = value;
      }
    },
  });
  return [...lines.values()];
}

function valueOfCell(stored: string, { type, style }: { type: string; style: number }, book: Workbook): Cell {
  if (type === 'n') return (book.readers[style] ?? plainNumber)(stored);
  if (type === 's') return book.strings[Number(stored)] ?? '';
  return type === 'b' ? stored === '1' || stored === 'true' : unescaped(stored);
}

/** A cell that is merged over several rows speaks for each of them. */
function fillDown(lines: Map<number, Line>, range: string): void {
  const [from, to] = range.split(':').map(placeOf);
  const value = from && lines.get(from.row)?.cells[from.column];
  if (!from || !to || value === undefined) return;
  for (let row = from.row + 1; row <= to.row; row++) {
    const line = lines.get(row);
    if (line) line.cells[from.column] = value;
  }
}

function placeOf(address: string): { column: number; row: number } {
  const [, letters = 'A', row] = /^([A-Z]{1,3})(\d{1,7})$/.exec(address) ?? [];
  return { column: [...letters].reduce((sum, one) => sum * 26 + one.charCodeAt(0) - 64, 0) - 1, row: Number(row) };
}

function neverWorkedOut({ name }: Sheet, address: string): UnreadableFile {
  return new UnreadableFile(
    `has a formula in ${address} of "${name}" whose value was not saved. Open it in a spreadsheet, and save it again.`,
  );
}
