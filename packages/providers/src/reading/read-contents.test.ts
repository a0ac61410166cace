import { describe, expect, test } from 'vitest';
import { docxOf, pdfOf, xlsxOf, zipOf } from '../testing/documents.ts';
import type { ReadJob, ReadOptions } from './contents.ts';
import { readContents } from './read-contents.ts';
import { runJob } from './run-job.ts';
import { READ_LIMITS } from './unreadable.ts';

const csv = (text: string | Buffer, options?: ReadOptions) =>
  readContents({ name: 'a.csv', bytes: Buffer.from(text) }, options);
/** With no process of its own, which is quicker. */
const read = (format: ReadJob['format'], bytes: Uint8Array, options: ReadOptions = {}, limits = {}) =>
  runJob({ format, bytes, options, limits: { ...READ_LIMITS, ...limits } });

describe('CSV', () => {
  const clean = 'sku,name,price\n007,"Nut, small",1.5\n010,Café,2\n';
  const rows = [
    { sku: '007', name: 'Nut, small', price: 1.5 },
    { sku: '010', name: 'Café', price: 2 },
  ];
  const semicolons = 'sku;name;price\n007;Nut, small;1,5\n010;Café;2,0\n';

  test.each([
    ['commas', clean],
    ['semicolons and decimal commas', semicolons],
    ['tabs', semicolons.replaceAll(';', '\t')],
    ['a declared separator', `sep=~\r\n${semicolons.replaceAll(';', '~')}`],
    ['a byte order mark and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['a title', `Prices, by article\n\n${clean}`],
    ['a padded title and a note', `Prices;;\nExported:;2024-05-01;\n;;\n${semicolons}`],
    ['empty rows', clean.replaceAll('\n', '\n,,\n\n')],
    ['a margin', clean.replace(/^.+$/gm, ',$&,')],
    ['spaces', 'sku , name, price\n007, "Nut, small", 1.5\n010 , Café , 2'],
    ['a repeated header', clean.replace('010', 'sku,name,price\n010')],
    ['zeros kept for Excel', clean.replace('007', '="007"')],
  ])('gives the same rows with %s', async (_, text) => {
    expect(await csv(text, { numbers: ['price'] })).toMatchObject({ columns: ['sku', 'name', 'price'], rows });
  });

  test.each([
    ['a,a,,a 2\n1,2,3,4', [{ a: '1', 'a 3': '2', 'Column 3': '3', 'a 2': '4' }]],
    [',total\n0,5', [{ 'Column 1': '0', total: '5' }]],
    ['amount\n1,5\n2,5', [{ amount: '1,5' }, { amount: '2,5' }]],
    ['Sales\nitem,2023,2024\n5" pipe,1,', [{ item: '5" pipe', 2023: '1', 2024: '' }]],
    [',Q1,,Q2,\nitem,n,sum,n,sum\na,1,2,3,4', [{ item: 'a', n: '1', sum: '2', 'n 2': '3', 'sum 2': '4' }]],
    ['item,Q1,,Q2,\nitem,n,sum,n,sum\na,1,2,3,4', [{ item: 'a', n: '1', sum: '2', 'n 2': '3', 'sum 2': '4' }]],
    [
      ',name,age\na,Ann,none\nb,Bo,7',
      [
        { 'Column 1': 'a', name: 'Ann', age: 'none' },
        { 'Column 1': 'b', name: 'Bo', age: '7' },
      ],
    ],
    ['a,b\n', []],
    ['', []],
  ])('reads %j', async (text, expected) => {
    expect(await csv(text)).toHaveProperty('rows', expected);
  });

  test('takes the header, the part and the encoding that it is told', async () => {
    const options = { headerRow: 0, skip: 1, limit: 1, encoding: 'windows-1252' };
    const table = await csv(Buffer.from('a,b\né,\x80\nc,d', 'latin1'), options);
    expect(table).toMatchObject({ rows: [{ 'Column 1': 'é', 'Column 2': '€' }], rowCount: 3 });
  });

  test('reads numbers as people write them', async () => {
    const table = await csv('n;x\n1.234;a\n(1.234,50 €);b\n;c\n12345678901234567890;d', { numbers: ['n'] });
    expect(table).toMatchObject({ rows: [1234, -1234.5, null, '12345678901234567890'].map((n) => ({ n })) });
  });

  test.each([
    ['n;x\n1.234;a', '"1.234" under "n" in row 2, which can be read in two ways'],
    ['n;x\n1,5;a\n2.5;b', '"2.5" under "n" in row 3, which is not a number with ","'],
    ['m,x\n1,2', 'no column "n". It has "m", "x"'],
    ['', 'no column "n". It is empty.'],
    ['n,x\n1,a\n2,b\n3,c, d', '3 cells in row 4, and 2 in its header'],
    ['n,x\n1,"a\n2,b', 'never closed in row 2'],
    [Buffer.from('n\nCafé', 'latin1'), 'is not Unicode text'],
  ])('refuses %j', async (text, cause) => {
    await expect(csv(text, { numbers: ['n'] })).rejects.toThrow(cause);
  });

  test('refuses more rows than the limit', async () => {
    await expect(read('csv', Buffer.from(clean), {}, { rows: 1 })).rejects.toThrow('more rows than the limit of 1.');
  });
});

describe('XLSX', () => {
  const text = (at: string, value: string) => `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const number = (at: string, value: number | string, style = 0) => `<c r="${at}" s="${style}"><v>${value}</v></c>`;
  const orders = `<sheetData><row r="1">${text('B1', 'May')}</row>
    <row r="3">${['who', 'day', 'at', 'zip', 'share', 'sum', 'paid'].map((name, at) => text(`${'BCDEFGH'[at]}3`, name)).join('')}</row>
    <row r="4"><c r="B4" t="s"><v>0</v></c>${number('C4', 45413, 1)}${number('D4', 45413.75, 2)}${number('E4', 1067, 3)}
      ${number('F4', 0.25, 4)}<c r="G4"><f>0.1+0.2</f><v>0.30000000000000004</v></c><c r="H4" t="b"><v>0</v></c></row>
    <row r="5"><c r="B5"/></row><row r="6">${text('E6', '00123')}<c r="G6" t="e"><f>1/0</f><v>#DIV/0!</v></c></row>
    </sheetData><mergeCells><mergeCell ref="B4:B6"/></mergeCells>`;
  const strings = ['<r><t>Ann </t></r><r><t>&amp; Bo</t></r><rPh><t>アン</t></rPh>'];
  const book = xlsxOf({ Cover: '', Orders: orders, Draft: '<row><c r="A1"><f>1+1</f><v/></c></row>' }, strings);

  test('passes over a sheet that holds only a note, and asks about one that may be a list', async () => {
    const Cover = `<row r="2">${text('B2', 'Exported in May')}</row>`;
    expect(await read('office', xlsxOf({ Cover, Orders: orders }, strings))).toMatchObject({
      sheet: 'Orders',
      rowCount: 2,
    });
    expect(await read('office', xlsxOf({ Cover, Empty: '' }))).toMatchObject({ sheet: 'Cover' });
    const unclear = xlsxOf({ Cover: `${Cover}<row r="3">${text('B3', 'By the shop')}</row>`, Orders: orders }, strings);
    await expect(read('office', unclear)).rejects.toThrow('a cover in "Cover", and a table in "Orders"');
    expect(await read('office', unclear, { sheet: 1 })).toMatchObject({ rowCount: 1 });
  });

  test('gives the first sheet with anything in it, under whatever name and type', async () => {
    expect(await readContents({ name: 'a.csv', type: 'text/plain', bytes: book })).toEqual({
      format: 'xlsx',
      sheet: 'Orders',
      sheets: ['Cover', 'Orders', 'Draft'],
      title: 'May',
      columns: ['who', 'day', 'at', 'zip', 'share', 'sum', 'paid'],
      rowCount: 2,
      rows: [
        {
          who: 'Ann & Bo',
          day: '2024-05-01',
          at: '2024-05-01T18:00:00',
          zip: '01067',
          share: 0.25,
          sum: 0.3,
          paid: false,
        },
        { who: 'Ann & Bo', day: '', at: '', zip: '00123', share: null, sum: '#DIV/0!', paid: '' },
      ],
    });
  });

  test('counts days from 1904 where the file does', async () => {
    const table = await read('office', xlsxOf({ orders }, strings, 'date1904="1"'));
    expect(table).toHaveProperty('rows.0.day', '2028-05-02');
  });

  test('names a sheet that is missing, and a formula with no value', async () => {
    await expect(read('office', book, { sheet: 'June' })).rejects.toThrow('It has "Cover", "Orders", "Draft"');
    await expect(read('office', book, { sheet: 3 })).rejects.toThrow('formula in A1 of "Draft"');
  });

  test('unpacks nothing past the limit, whatever size is stated', async () => {
    const bomb = Buffer.from(zipOf({ 'xl/workbook.xml': `<a>${' '.repeat(2 ** 21)}</a>` }));
    await expect(read('office', bomb, {}, { unpackedBytes: 2 ** 20 })).rejects.toThrow('limit of 1 MB');
    bomb.writeUInt32LE(100, bomb.indexOf('PK\x01\x02') + 24);
    await expect(read('office', bomb, {}, { unpackedBytes: 2 ** 20 })).rejects.toThrow('too many bytes');
  });
});

test('DOCX and HTML keep a row on one line', async () => {
  const paragraph = (text: string) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const row = (...cells: string[]) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`;
  const text = 'Bill & co\n\nItem | Price\nTea | 2';
  const docx = docxOf(`${paragraph('Bill &amp; co')}<w:tbl>${row('Item', 'Price')}${row('Tea', '2')}</w:tbl>`);
  expect(await read('office', docx)).toEqual({ format: 'docx', text });
  const html = `<title>T</title><style>p{}</style><h1>Bill &amp; co</h1><script>x()</script>
    <table><tr><th>Item</th> <th>Price</th><tr><td>Tea<td>2</table>`;
  expect(await read('html', Buffer.from(html))).toEqual({ format: 'html', text });
});

test.each([
  [{ memoryBytes: 64 * 2 ** 20 }, 'of memory'],
  [{ seconds: 0.01 }, 'limit of 0.01 s'],
])('a reader is given up at %j', async (limits, cause) => {
  await expect(readContents({ name: 'a', bytes: pdfOf(['']) }, {}, { limits })).rejects.toThrow(cause);
});
