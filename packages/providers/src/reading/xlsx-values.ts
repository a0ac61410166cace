import { longNumberAsText } from '@signalbox/conditions';
import { format, getFormatDateInfo } from 'numfmt';
import type { Cell } from './contents.ts';
import { walkXml } from './xml.ts';

/** What a stored number stands for. */
export type NumberReader = (stored: string) => Cell;

const DAYS_FROM_1900_TO_1904 = 1462;
/** All that a spreadsheet shows. Past these, a sum holds only the noise of binary arithmetic. */
const DIGITS = 15;

const DATE = 'yyyy-mm-dd';
const DATE_AND_TIME = 'yyyy-mm-dd"T"hh:mm:ss';
const TIME = 'hh:mm:ss';
const DURATION = '[h]:mm:ss';

/** A file only numbers the formats that are built in. Those from 27 and from 50 are East Asian. */
function builtInFormat(id: number): string {
  if (id === 46) return DURATION;
  if ((id >= 18 && id <= 21) || [32, 33, 45, 47].includes(id)) return TIME;
  if (id === 22) return DATE_AND_TIME;
  return (id >= 14 && id <= 17) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? DATE : 'General';
}

export const plainNumber: NumberReader = (stored) => {
  const number = Number(stored);
  if (!Number.isFinite(number)) return stored;
  return longNumberAsText(stored) ?? (Number.isInteger(number) ? number : Number(number.toPrecision(DIGITS)));
};

/** One for each style, as a date is only a number whose style shows it as one. */
export function numberReadersOf(styles: Buffer | undefined, countsFrom1904: boolean): NumberReader[] {
  const patterns = new Map<number, string>();
  const readers: NumberReader[] = [];
  let list = '';
  walkXml(styles, {
    open(name, { numFmtId = '0', formatCode = '' }) {
      const id = Number(numFmtId);
      if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(name)) list = name;
      else if (name === 'numFmt' && list === 'numFmts') patterns.set(id, formatCode);
      else if (name === 'xf' && list === 'cellXfs')
        readers.push(readerOf(patterns.get(id) ?? builtInFormat(id), countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0));
    },
  });
  return readers;
}

function readerOf(pattern: string, shift: number): NumberReader {
  // A postcode or an article number, whose zeros are in the format alone.
  if (/^00[0\\ -]*$/.test(pattern)) return (stored) => format(pattern, Number(stored));
  if (/\[(h+|m+|s+)\]/i.test(pattern)) return (stored) => format(DURATION, Number(stored));
  const { type } = getFormatDateInfo(pattern);
  if (type === 'none') return plainNumber;
  if (type === 'time') return (stored) => format(TIME, Number(stored));
  return (stored) => format(type === 'date' ? DATE : DATE_AND_TIME, Number(stored) + shift);
}
