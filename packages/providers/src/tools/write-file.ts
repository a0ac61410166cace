import { extname } from 'node:path';
import { isObject, type Json, type JsonObject, textOf } from '@signalbox/conditions';
import { asCellText } from '@signalbox/engine';
import { z } from 'zod';
import { filesOf } from '../files/run-files.ts';
import { CallProblem } from '../problem.ts';
import { folded, inputSchemaOf, readArguments, type Tool } from './tool.ts';

const argsSchema = z.object({
  name: z.string().trim().min(1).meta({ title: 'File name', description: 'Such as report.csv or notes.txt.' }),
  rows: z
    .array(z.unknown())
    .optional()
    .meta({ title: 'Rows', description: 'For CSV: a list of objects, or of lists.' }),
  text: z.unknown().optional().meta({ type: 'string', title: 'Text', description: 'For any other file.' }),
  columns: z
    .array(z.string())
    .optional()
    .meta(folded('Columns', 'Which to write, in order. Otherwise, all that any row has.')),
  separator: z.string().min(1).optional().meta(folded('Separator', 'A comma unless set, or a tab for a .tsv file.')),
  decimalMark: z.enum(['.', ',']).default('.').meta(folded('Decimal mark')),
  bom: z
    .boolean()
    .default(true)
    .meta(folded('Byte order mark', 'Without one, Excel garbles the accents of a CSV file.')),
});
type Args = z.infer<typeof argsSchema>;

const NOT_TEXT = ['.pdf', '.docx', '.doc', '.xlsx', '.xls', '.pptx', '.odt', '.ods', '.zip', '.png', '.jpg', '.jpeg'];

export const writeFileTool: Tool = {
  name: 'write_file',
  title: 'Write file',
  description: 'Makes a text file, or a CSV file of rows, which later steps can attach or send.',
  inputSchema: { ...inputSchemaOf(argsSchema), anyOf: [{ required: ['text'] }, { required: ['rows'] }] },
  outputSchema: {
    ...inputSchemaOf(z.object({ id: z.string(), name: z.string(), type: z.string(), size: z.number() })),
    format: 'file',
  },
  isSafeToRepeat: () => true,
  async call(given, context) {
    const args = readArguments(argsSchema, given);
    const { name, rows, text } = args;
    if ((rows === undefined) === (text === undefined)) throw new CallProblem('A file needs either text or rows.');
    const extension = extname(name).toLowerCase();
    if (NOT_TEXT.includes(extension)) {
      throw new CallProblem(`Only text and CSV can be written, so "${name}" would not open. Name it .txt or .csv.`);
    }
    const isTable = rows !== undefined || extension === '.csv' || extension === '.tsv';
    const separator = args.separator?.replace(/^(\\t|tab)$/, '\t') ?? (extension === '.tsv' ? '\t' : ',');
    const content = isTable ? await csvOf(args, separator) : textOf(text as Json);
    const type = isTable ? (separator === '\t' ? 'text/tab-separated-values' : 'text/csv') : undefined;
    const fullName = extension ? name : `${name}.${isTable ? 'csv' : 'txt'}`;
    return filesOf(context).write({ name: fullName, type, bytes: Buffer.from(content) });
  },
};

async function csvOf(args: Args, delimiter: string): Promise<string> {
  const { stringify } = await import('csv-stringify/sync');
  const lines = args.rows
    ? linesOf(args.rows as Json[], args.columns)
    : await linesIn(textOf(args.text as Json), delimiter);
  const csv = stringify(
    lines.map((cells) => cells.map((cell) => cellOf(cell, args.decimalMark))),
    // A spreadsheet may take another separator than this one, and must not find a formula after it.
    { delimiter, record_delimiter: 'windows', quoted_match: /[,;\t\r\n]/ },
  );
  return args.bom ? `\uFEFF${csv}` : csv;
}

function linesOf(rows: Json[], columns?: string[]): Json[][] {
  if (rows.every(Array.isArray)) return columns ? [columns, ...rows] : rows;
  const odd = rows.findIndex((row) => !isObject(row));
  if (odd >= 0) throw new CallProblem(`Rows must be all objects or all lists, and row ${odd + 1} is not an object.`);
  const records = rows as JsonObject[];
  const present = new Set(records.flatMap(Object.keys));
  const names = columns ?? [...present];
  if (!names.some((name) => present.has(name)) && present.size > 0)
    throw new CallProblem(`No row has any of those columns. The rows have ${[...present].join(', ')}.`);
  return [names, ...records.map((row) => names.map((name) => (Object.hasOwn(row, name) ? (row[name] ?? null) : null)))];
}

/** CSV that comes as text, perhaps from a model, is written anew, so that its cells are made as safe as any. */
async function linesIn(text: string, delimiter: string): Promise<string[][]> {
  const { parse } = await import('csv-parse/sync');
  try {
    return parse(text, { delimiter, bom: true, relax_column_count: true, record_delimiter: ['\r\n', '\n', '\r'] });
  } catch (thrown) {
    throw new CallProblem(`The text is not CSV with that separator: ${(thrown as Error).message}. Give rows instead.`);
  }
}

function cellOf(value: Json, decimalMark: string): string {
  if (typeof value === 'number') return String(value).replace('.', decimalMark);
  return asCellText(value === null ? '' : textOf(value));
}
