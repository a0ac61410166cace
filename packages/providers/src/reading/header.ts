import type { Cell } from './contents.ts';

/** A row of a file that isn't empty. Its cells may have gaps. */
export interface Line {
  number: number;
  cells: Cell[];
}

const MOST_TITLE_ROWS = 30;
const SAMPLE_ROWS = 200;

export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || cell === null || (typeof cell === 'string' && cell.trim() === '');
}

/** A number, a date or the like, which is seldom the name of a column. */
export function isValue(cell: Cell): boolean {
  return typeof cell !== 'string' || (/\d/.test(cell) && !/\p{L}/u.test(cell.replace(/(?<=\d)[TZ]/g, '')));
}

/** The greater, where two are as common. */
export function commonest(numbers: number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a)[0]?.[0] ?? 0;
}

/** Where the header is among the lines: past those at the top that look like a title, or like notes on the table. */
export function headerIndexOf(lines: Line[]): number {
  const rows = lines.slice(0, SAMPLE_ROWS).map(({ number, cells }, at) => {
    const filled = cells.filter((cell) => !isBlank(cell));
    const reach = cells.findLastIndex((cell) => !isBlank(cell)) + 1;
    return {
      width: filled.length,
      hasGap: filled.length < reach - cells.findIndex((cell) => !isBlank(cell)),
      reach,
      length: cells.length,
      isNames: !filled.some(isValue),
      isNote: /^\s*#\s*\S|:\s*$/.test(`${filled[0]}`),
      standsApart: (lines[at + 1]?.number ?? 0) > number + 1,
    };
  });
  const isTitle = (row: (typeof rows)[number], at: number): boolean => {
    const below = rows.slice(at + 1);
    const wider = below.filter(({ width }) => width > 1);
    if (row.width === 1) {
      // An index column often has no name, which leaves the header of two columns with one.
      const namesTheLast = row.reach === 2 && commonest(wider.map(({ reach }) => reach)) === 2;
      return (
        wider.length > 0 && wider.length * 2 >= below.length - (wider[0] ? below.indexOf(wider[0]) : 0) && !namesTheLast
      );
    }
    // Such as Q1 over its Count and Sum. Only the rows beneath tell that from a header with unnamed columns.
    const [names, ...data] = below;
    const isOverNames = row.hasGap && names?.isNames && row.width < names.width;
    if (isOverNames && data.length > 0 && !data.some(({ isNames }) => isNames)) return true;
    const usual = commonest(below.map(({ reach }) => reach));
    return below.slice(0, MOST_TITLE_ROWS).some((later, distance) => {
      if (!later.isNames || later.width < row.width || later.reach < usual) return false;
      const above = rows[at + distance];
      const isSetOff = above?.standsApart && !later.standsApart && distance < 10;
      if (later.width === row.width) return isSetOff && (row.isNote || (!row.isNames && distance === 0));
      return row.isNote || !row.isNames || row.reach * 2 <= later.reach || (isSetOff && row.reach < later.reach);
    });
  };
  return Math.max(
    0,
    rows.slice(0, MOST_TITLE_ROWS).findIndex((row, at) => !isTitle(row, at)),
  );
}

/** Names by which each column can be told from the rest: an empty one is given its place, and a repeated one a count. */
export function uniqueNames(names: string[]): string[] {
  const taken = new Set(names);
  const counts = new Map<string, number>();
  return names.map((given, at) => {
    const base = given || `Column ${at + 1}`;
    let count = (counts.get(base) ?? 0) + 1;
    let name = count === 1 ? base : `${base} ${count}`;
    while (name !== given && taken.has(name)) name = `${base} ${++count}`;
    counts.set(base, count);
    taken.add(name);
    return name;
  });
}
