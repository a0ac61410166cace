import { expect, test } from 'vitest';
import { labelOf } from './label.ts';

test.each([
  ['../../etc/Rechnung ä.PDF', undefined, 'Rechnung ä.PDF', 'application/pdf'],
  ['C:\\scans\\a.png', 'application/octet-stream', 'a.png', 'image/png'],
  ['a\r\nb\0\u202efdp.exe', 'Text/CSV; charset=utf-8', 'abfdp.exe', 'text/csv'],
  ['..', 'application/pdf', 'file.pdf', 'application/pdf'],
  ['notes', 'text/html\r\nx: y', 'notes', 'application/octet-stream'],
  [`${'😀'.repeat(100)}.txt`, '', `${'😀'.repeat(59)}.txt`, 'text/plain'],
])('%j of type %j is labelled safely', (name, type, tidyName, tidyType) => {
  expect(labelOf({ name, type })).toEqual({ name: tidyName, type: tidyType });
});
