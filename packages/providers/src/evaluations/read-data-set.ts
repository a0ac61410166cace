import { isObject, type Json, type JsonObject, parseJson, showValue, textOf } from '@signalbox/conditions';
import { CannotRunError, flowOfOneStep } from '@signalbox/engine';
import {
  type DataRow,
  type DataSet,
  DataSetError,
  findClass,
  findStepId,
  PATH,
  REFERENCE,
} from '@signalbox/engine/evaluations';
import {
  checkFields,
  checkScript,
  type Fields,
  type Flow,
  parseData,
  UnreadableError,
  withoutOptionalNulls,
  withValueAt,
} from '@signalbox/graph';
import { z } from 'zod';
import { type DecimalMark, decimalMarkIn } from '../reading/numbers.ts';
import type { NamedBytes } from '../reading/read-contents.ts';
import { UnreadableFile } from '../reading/unreadable.ts';
import { CellFault, itemsIn, jsonIn, spellsValue, typed } from './cells.ts';
import { type Column, ColumnReader, quoted } from './columns.ts';
import { type FileRow, type Records, readRecords } from './records.ts';

const recordingSchema = z.array(
  z.object({
    tool: z.string(),
    args: z.record(z.string(), z.json()).optional(),
    result: z.json().optional(),
    error: z.string().optional(),
  }),
);

/** As a list of texts, or as a chat API has them. */
const messagesSchema = z.array(
  z.union([
    z.string().transform((text) => ({ role: 'user', text })),
    z.object({ role: z.string().default('user'), text: z.string() }),
    z.object({ role: z.string(), content: z.string() }).transform(({ role, content }) => ({ role, text: content })),
  ]),
);

/** A column with what all of its cells, taken together, say of how to read each. */
interface ReadColumn extends Column {
  mark?: DecimalMark;
  spellsValues: boolean;
}

/** The rows of a CSV, XLSX or JSON Lines file, for this flow or one `step` of it. Throws a `DataSetError`. */
export async function readDataSet(
  file: NamedBytes,
  flow: Flow,
  { step, sheet }: { step?: string; sheet?: string } = {},
): Promise<DataSet> {
  try {
    const part = step === undefined ? undefined : flowOfOneStep(flow, step);
    const records = await readRecords(file, sheet);
    if (records.rows.length === 0)
      throw new UnreadableFile('has no rows. It needs the names of its columns, and a row for each case.');
    const reader = new ColumnReader(records, flow, part);
    const columns = reader.read().map((column) => withHabits(column, records));
    if (columns.every(({ use }) => use === 'unused' || use === 'name'))
      throw new UnreadableFile(`has no column that the flow takes or gives. It has ${quoted(records.columns)}.`);
    const rows = records.rows.map((record) => {
      const row = rowOf(record, columns, flow);
      if (!part && row.script?.trigger === undefined) checkInput(row.input, reader.declared, record, columns);
      return row;
    });
    return {
      rows,
      columns: columns.map(({ column, use, as }) => ({ column, use, ...(as !== undefined && { as }) })),
      ...(records.totals && { leftOut: `The totals in ${records.totals.place} were left out.` }),
    };
  } catch (error) {
    if (error instanceof UnreadableFile) throw new DataSetError(`${file.name} ${error.message}`);
    if (error instanceof CannotRunError) throw new DataSetError(error.message);
    throw error;
  }
}

function withHabits(column: Column, { rows, isTable, separator }: Records): ReadColumn {
  const cells = rows.map((row) => row.cells.get(column.column) ?? null);
  const texts = column.shape?.type === 'number' ? cells.filter((cell) => typeof cell === 'string') : [];
  const mark = decimalMarkIn(texts) ?? (separator === ',' || !isTable ? '.' : undefined);
  return { ...column, mark, spellsValues: isTable && cells.every(spellsValue) };
}

function rowOf({ place, cells }: FileRow, columns: ReadColumn[], flow: Flow): DataRow {
  const row: DataRow = { input: {}, expected: {} };
  for (const column of columns) {
    const cell = cells.get(column.column);
    try {
      if (cell !== undefined) Object.assign(row, TAKERS[column.use](cell, column, row, flow));
    } catch (error) {
      if (!(error instanceof CellFault)) throw error;
      throw new UnreadableFile(`has ${showValue(cell)} under "${column.column}" in ${place}, which ${error.message}.`);
    }
  }
  return { ...row, input: { ...row.script?.input, ...row.input } };
}

type Taker = (cell: Json, column: ReadColumn, row: DataRow, flow: Flow) => Partial<DataRow>;

const TAKERS: Record<Column['use'], Taker> = {
  unused: () => ({}),
  name: (cell, _, { name }) => ({ name: name ?? textOf(cell) }),
  input: (cell, column, { input }) => ({ input: withValueAt(input, placeOf(column), givenValue(cell, column)) }),
  stm: (cell, column, { stm = {} }) => ({ stm: withValueAt(stm, placeOf(column), givenValue(cell, column)) }),
  previous: (cell, column) => ({ previous: givenValue(cell, column) }),
  expected: (cell, column, { expected }, flow) => ({
    expected: { ...expected, [column.as ?? '']: expectedValue(cell, column, flow) },
  }),
  tool: (cell, column, { recording = [] }) => ({
    recording: [
      ...recording,
      {
        tool: column.as ?? '',
        result: typeof cell === 'string' && /^[[{]/.test(cell) ? jsonIn(cell) : givenValue(cell, column),
      },
    ],
  }),
  recording(cell, _, { recording = [] }) {
    const { data } = recordingSchema.safeParse([typeof cell === 'string' ? jsonIn(cell) : cell].flat());
    if (!data) throw new CellFault('is not a list of { "tool", "args", "result" }');
    return { recording: [...recording, ...data] };
  },
  script(cell) {
    try {
      return { script: checkScript(typeof cell === 'string' ? parseData(cell) : cell) };
    } catch (error) {
      if (error instanceof UnreadableError) throw new CellFault(`is no script: ${error.message.replace(/\.$/, '')}`);
      throw error;
    }
  },
  message(cell, _, { messages = [], expected }) {
    const list = typeof cell === 'string' && cell.startsWith('[') ? parseJson(cell) : cell;
    const { data } = messagesSchema.safeParse(Array.isArray(list) ? list : [isObject(cell) ? cell : textOf(cell)]);
    if (!data) throw new CellFault('is not a list of texts, or of { "role", "content" }');
    const last = data.at(-1);
    return {
      messages: [...messages, ...data.flatMap(({ role, text }) => (role === 'user' ? text : []))],
      expected: last?.role === 'assistant' ? { [REFERENCE]: last.text, ...expected } : expected,
    };
  },
};

function placeOf({ as = '' }: Column): string[] {
  return as.split('.');
}

function givenValue(cell: Json, { shape = {}, mark, spellsValues }: ReadColumn): Json {
  if (shape.type) return typed(cell, shape, mark);
  return spellsValues && typeof cell === 'string' ? (parseJson(cell) ?? cell) : cell;
}

function expectedValue(cell: Json, { as, shape, classes, mark }: ReadColumn, flow: Flow): Json {
  if (as === PATH && !shape) return stepsNamedIn(cell, flow);
  if (!classes || cell === null || shape?.type === 'boolean') return typed(cell, shape ?? {}, mark);
  const found = findClass(classes, cell);
  if (found) return found.name;
  throw new CellFault(`is not one of ${quoted(classes.map(({ name }) => name))}`);
}

function stepsNamedIn(cell: Json, flow: Flow): string[] {
  const text = textOf(cell);
  const listed = text.startsWith('[') ? [jsonIn(text)].flat().map(textOf) : itemsIn(text, [/-?>|→/, /[\n;|]/, /,/]);
  return (findStepId(flow, text) === undefined ? listed : [text]).map((name) => {
    const id = findStepId(flow, name);
    if (id === undefined) throw new CellFault(`names "${name}", and the flow has no such step`);
    return id;
  });
}

function checkInput(input: JsonObject, declared: Fields, { place }: FileRow, columns: Column[]): void {
  const [fault] = checkFields(declared, withoutOptionalNulls(declared, input));
  if (!fault) return;
  const isAbout = (name = ''): boolean =>
    `${name}.`.startsWith(`${fault.field}.`) || fault.field.startsWith(`${name}.`);
  const own = columns.filter(({ use, as }) => use === 'input' && isAbout(as));
  if (own.length > 0)
    throw new UnreadableFile(
      `can't be used in ${place}, under ${quoted(own.map(({ column }) => column))}: ${fault.message}.`,
    );
  throw new UnreadableFile(
    `has no column for the input "${fault.field}", which the flow needs. It has ${quoted(columns.map(({ column }) => column))}.`,
  );
}
