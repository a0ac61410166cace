import { CsvError, type Options, parse } from 'csv-parse/sync';
import type { Contents, ReadJob } from './contents.ts';
import { decode } from './decode.ts';
import { commonest, isBlank, isValue, type Line } from './header.ts';
import { tableOf } from './table.ts';
import { UnreadableFile } from './unreadable.ts';

/** Where two fit as well, the earlier is less likely to be part of the values. */
const SEPARATORS = ['\t', ';', '|', ','];
const NO_SEPARATOR = '\0';
const SAMPLE = { characters: 100_000, rows: 100 };

/** Excel's way to name the separator. It doesn't count that line as a row. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*(\r\n|\n|\r)/i;

export function readCsv(job: ReadJob): Contents {
  const whole = decode(job);
  const [line = '', declared] = SEPARATOR_LINE.exec(whole) ?? [];
  const text = whole.slice(line.length);
  const separator = job.options.separator?.replace(/^(\\t|tab)$/, '\t') || declared || separatorOf(text);
  return { format: 'csv', ...tableOf(linesOf(text, separator), job, separator) };
}

function linesOf(text: string, delimiter: string, more: Options = {}): Line[] {
  const lines: Line[] = [];
  let number = 0;
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      // As in `5" pipe`, which people don't quote.
      relax_quotes: true,
      ltrim: !/\s/.test(delimiter),
      on_record(cells: string[]) {
        number++;
        if (!cells.every(isBlank)) lines.push({ number, cells: cells.map(unwrapped) });
        return null;
      },
      ...more,
    });
  } catch (thrown) {
    if (!(thrown instanceof CsvError)) throw thrown;
    if (more.to) return lines;
    const fault = thrown.code === 'CSV_QUOTE_NOT_CLOSED' ? 'a quote that is never closed' : 'a misplaced quote';
    throw new UnreadableFile(`has ${fault} in row ${number + 1}.`);
  }
  return lines;
}

/** Programs write `="007"` to make Excel keep the zeros. */
function unwrapped(cell: string): string {
  return cell.replace(/^="([^"]*)"$/, '$1');
}

/** The one that cuts the most rows into the same number of cells. */
function separatorOf(text: string): string {
  const sample = text.slice(0, SAMPLE.characters);
  let best = { separator: NO_SEPARATOR, rows: 0 };
  for (const separator of SEPARATORS) {
    const lines = linesOf(sample, separator, { to: SAMPLE.rows });
    const cut = lines.filter(({ cells }) => cells.length > 1);
    const width = commonest(cut.map(({ cells }) => cells.length));
    const alike = cut.filter(({ cells }) => cells.length === width);
    // Under a header of one cell, it is within the values of a lone column, as in 1,5.
    const isInValues = cut[0] !== lines[0] && (cut.length * 3 < lines.length || cut[0]?.cells.every(isValue));
    // Cutting within quotes leaves them behind.
    const rows = alike.filter(({ cells }) => !cells.some((cell) => /^"|"$/.test(`${cell}`))).length + alike.length;
    if (!isInValues && rows > best.rows) best = { separator, rows };
  }
  return best.separator;
}
