import type { JsonObject } from '@signalbox/conditions';
import type { FileRef } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { MemoryFiles } from '../files/memory-files.ts';
import { pdfOf } from '../testing/documents.ts';
import { readFileTool } from './read-file.ts';
import { writeFileTool } from './write-file.ts';

const files = new MemoryFiles();
const write = async (args: JsonObject) => (await writeFileTool.call(args, { files })) as FileRef;
const written = async (args: JsonObject) => Buffer.from(await files.read(await write(args))).toString();

test("a PDF's pages with no text are named", async () => {
  const bytes = pdfOf(['BT /L 12 Tf 50 700 Td (Total 12) Tj ET', '0 0 9 9 re f']);
  const file = await files.write({ name: 'upload', type: 'application/octet-stream', bytes });
  expect(await readFileTool.call({ file }, { files })).toEqual({
    format: 'pdf',
    text: 'Total 12\n\n[Page 2 has no text.]',
    pageCount: 2,
    pagesWithoutText: [2],
  });
});

test('in CSV, text stays text and numbers stay numbers', async () => {
  const rows = [{ '=a': '=1+1', b: -1.5 }, { '=a': ' @x', b: '-2', c: 'a;=b\n"c"' }, { b: null }];
  expect(await written({ name: 'a.csv', rows })).toBe(
    `\uFEFF'=a,b,c\r\n'=1+1,-1.5,\r\n' @x,-2,"a;=b\n""c"""\r\n,,\r\n`,
  );
  expect(await written({ name: 'a.csv', text: 'a,b\n-1,-1+cmd', bom: false })).toBe("a,b\r\n-1,'-1+cmd\r\n");
  expect(await written({ name: 'a.txt', text: '=1\n' })).toBe('=1\n');
});

test('what is written reads back', async () => {
  const rows = [{ id: '007', note: 'Zoë; "so"', sum: 1234.5 }];
  const file = await write({ name: 'report', rows, separator: ';', decimalMark: ',' });
  expect(file).toMatchObject({ name: 'report.csv', type: 'text/csv' });
  expect(await readFileTool.call({ file, numbers: ['sum'] }, { files })).toMatchObject({ rows });
});

test.each([
  [{ name: 'a.xlsx', rows: [] }, 'would not open'],
  [{ name: 'a.csv' }, 'either text or rows'],
  [{ name: 'a.csv', rows: [{ a: 1 }, 2] }, 'row 2 is not an object'],
  [{ name: 'a.csv', rows: [{ a: 1 }], columns: ['b'] }, 'The rows have a'],
])('refuses to write %j', async (args, cause) => {
  await expect(write(args)).rejects.toThrow(cause);
});
