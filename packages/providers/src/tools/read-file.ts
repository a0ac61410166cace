import type { JsonObject } from '@signalbox/conditions';
import { z } from 'zod';
import { fileArgument, filesOf } from '../files/run-files.ts';
import { CallProblem } from '../problem.ts';
import { type Contents, FORMATS } from '../reading/contents.ts';
import { readContents } from '../reading/read-contents.ts';
import { UnreadableFile } from '../reading/unreadable.ts';
import { folded, inputSchemaOf, readArguments, type Tool } from './tool.ts';

const argsSchema = z.object({
  file: fileArgument.meta({ type: 'object', format: 'file', title: 'File' }),
  numbers: z.array(z.string()).optional().meta({
    title: 'Columns of numbers',
    description: 'The cells of a CSV file are text, except in the columns named here, as in ["Amount"].',
  }),
  sheet: z
    .union([z.string(), z.int().min(1)])
    .optional()
    .meta(folded('Sheet', 'Its name or number. Otherwise, the first with a table.')),
  headerRow: z
    .int()
    .min(0)
    .optional()
    .meta(folded('Header row', 'Counted from 1, or 0 for none. Otherwise it is looked for.')),
  separator: z.string().min(1).optional().meta(folded('Separator', 'Comma, semicolon, tab and bar are found unaided.')),
  decimalMark: z.enum(['.', ',']).optional().meta(folded('Decimal mark')),
  encoding: z.string().optional().meta(folded('Encoding', 'For text that isn’t Unicode, such as windows-1252.')),
  format: z.enum(FORMATS).optional().meta(folded('Read as', 'Otherwise its content, name and type decide.')),
  skip: z.int().min(0).optional().meta(folded('Skip', 'How many rows, or pages of a PDF, to pass over.')),
  limit: z.int().min(1).optional().meta(folded('Limit', 'The most rows or pages to give.')),
});

const outputSchema = inputSchemaOf(
  z.object({
    format: z.enum(FORMATS),
    text: z.string().optional(),
    pageCount: z.number().optional(),
    pagesWithoutText: z.array(z.number()).optional(),
    rows: z.array(z.record(z.string(), z.unknown())).optional(),
    columns: z.array(z.string()).optional(),
    rowCount: z.number().optional(),
    title: z.string().optional(),
    sheet: z.string().optional(),
    sheets: z.array(z.string()).optional(),
  }),
);

export const readFileTool: Tool = {
  name: 'read_file',
  title: 'Read file',
  description: 'Gives the text of a PDF, DOCX, HTML or text file, or the rows of a CSV or XLSX file.',
  inputSchema: inputSchemaOf(argsSchema),
  outputSchema,
  isSafeToRepeat: () => true,
  async call(args, context) {
    const { file, ...options } = readArguments(argsSchema, args);
    const bytes = await filesOf(context).read(file);
    try {
      return resultOf(await readContents({ ...file, bytes }, options, context), options.skip);
    } catch (thrown) {
      throw thrown instanceof UnreadableFile ? new CallProblem(`"${file.name}" ${thrown.message}`) : thrown;
    }
  },
};

function resultOf(contents: Contents, skipped = 0): JsonObject {
  if (contents.format !== 'pdf') return { ...contents };
  const { pages, pageCount } = contents;
  const pagesWithoutText = pages.flatMap((text, at) => (text.trim() ? [] : [skipped + at + 1]));
  if (pages.length > 0 && pagesWithoutText.length === pageCount) {
    throw new UnreadableFile('has no text on any page. If it is a scan, give the file itself to a model, or use OCR.');
  }
  // Whoever reads only the text, as a model does, must learn that something is missing.
  const texts = pages.map((text, at) => text.trim() || `[Page ${skipped + at + 1} has no text.]`);
  return { format: 'pdf', text: texts.join('\n\n'), pageCount, pagesWithoutText };
}
