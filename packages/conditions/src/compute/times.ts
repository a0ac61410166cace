import { TZDate, tz, tzOffset } from '@date-fns/tz';
import { addMonths } from 'date-fns/addMonths';
import { format } from 'date-fns/format';
import { parse } from 'date-fns/parse';
import { showValue } from '../show.ts';
import type { FunctionName, TimeFunction } from '../syntax/functions.ts';
import { type Outcome, Refusal } from './answer.ts';
import { isDate, millisecondsOf } from './read-time.ts';

export const TIME_FUNCTIONS = { dateAdd, dateDiff, formatDate, parseDate } satisfies Record<
  Exclude<TimeFunction, 'now'>,
  (...values: never[]) => Outcome
>;

const MINUTE = 60_000;
const DAY = 86_400_000;
const MILLISECONDS = new Map(
  Object.entries({ seconds: 1000, minutes: MINUTE, hours: 3_600_000, days: DAY, weeks: 7 * DAY }),
);
const MONTHS = new Map(Object.entries({ months: 1, years: 12 }));
const ADDED_UNITS = [...MILLISECONDS.keys(), ...MONTHS.keys()];
const MEASURED_UNITS = [...MILLISECONDS.keys()];

export function timeAt(milliseconds: number, mayBeDate = false): string | Refusal {
  const text: string | null = new Date(milliseconds).toJSON();
  if (!text || !/^\d{4}-/.test(text)) return new Refusal('the result is not within the years 0000 to 9999');
  return mayBeDate && milliseconds % DAY === 0 ? text.slice(0, 10) : text.replace('.000Z', 'Z');
}

function dateAdd(time: string, count: number, unit: string, zone = 'UTC'): Outcome {
  const start = millisecondsOf(time);
  if (start === undefined) return noTime(time);
  const refusal = wrongUnit(unit, ADDED_UNITS) ?? wrongZone(zone);
  if (refusal) return refusal;
  // A date has no time of day that a change of the clocks could move.
  const calendar = isDate(time) ? 'UTC' : zone;
  const length = MILLISECONDS.get(unit);
  if (length === undefined) {
    const months = count * (MONTHS.get(unit) as number);
    if (!Number.isInteger(months)) return new Refusal('only whole months can be added');
    const later = (wall: number): number => addMonths(wall, months, { in: tz('UTC') }).getTime();
    return timeAt(onTheWall(start, calendar, later), isDate(time));
  }
  const span = Math.round(count * length);
  const rest = length < DAY ? span : span % DAY;
  return timeAt(onTheWall(start, calendar, (wall) => wall + span - rest) + rest, isDate(time));
}

/** Moves what the zone's clocks show. */
function onTheWall(moment: number, zone: string, move: (wall: number) => number): number {
  const wall = moment + offsetAt(moment, zone);
  const moved = move(wall);
  return moved === wall ? moment : momentAt(moved, zone);
}

/** Of a time that the clocks show twice it is the first, and one that they skip is as much later. */
function momentAt(wall: number, zone: string): number {
  const [before, after] = [wall - DAY, wall + DAY].map((near) => wall - offsetAt(near, zone)) as [number, number];
  return [before, after].find((moment) => moment + offsetAt(moment, zone) === wall) ?? before;
}

function offsetAt(moment: number, zone: string): number {
  return zone === 'UTC' ? 0 : Math.round(tzOffset(zone, new Date(moment)) * MINUTE);
}

function dateDiff(time: string, earlier: string, unit: string): Outcome {
  const [end, start] = [millisecondsOf(time), millisecondsOf(earlier)];
  if (end === undefined || start === undefined) return noTime(end === undefined ? time : earlier);
  return wrongUnit(unit, MEASURED_UNITS) ?? (end - start) / (MILLISECONDS.get(unit) as number);
}

/** `wrongPattern` takes the place of the library's own check, which writes to the console. */
const PATTERN_OPTIONS = { useAdditionalDayOfYearTokens: true, useAdditionalWeekYearTokens: true };
const MOST_PATTERN_CHARACTERS = 200;
/** Two digits are read as a year from 1970 to 2069. */
const REFERENCE = Date.UTC(2020, 0, 1);

function formatDate(time: string, pattern: string, zone = 'UTC'): Outcome {
  const moment = millisecondsOf(time);
  if (moment === undefined) return noTime(time);
  return wrongZone(zone) ?? byPattern(pattern, () => format(new TZDate(moment, zone), pattern, PATTERN_OPTIONS));
}

function parseDate(text: string, pattern: string, zone = 'UTC'): Outcome {
  const read = (): Outcome => {
    const letters = lettersOf(pattern);
    const wall = parse(text, pattern, REFERENCE, { ...PATTERN_OPTIONS, in: tz('UTC') }).getTime();
    if (Number.isNaN(wall)) return new Refusal('the text does not fit the pattern');
    // The library takes "27" for the year 27, where the pattern asks for four digits.
    const year = new Date(wall).getUTCFullYear();
    if (letters.includes('yyyy') && year < 999 && !text.includes(String(year).padStart(4, '0')))
      return new Refusal('the text has no year of four digits');
    if (/[XxtT]/.test(letters)) return timeAt(wall);
    return /[abBhHkKmsSp]/.test(letters) ? timeAt(momentAt(wall, zone)) : timeAt(wall, true);
  };
  return wrongZone(zone) ?? wrongForReading(pattern) ?? byPattern(pattern, read);
}

function wrongForReading(pattern: string): Refusal | undefined {
  const letters = lettersOf(pattern);
  if (!/[yuYRPtT]/.test(letters)) return new Refusal('the pattern has no year');
  // Half past noon would be read as half past midnight.
  if (/[hK]/.test(letters) && !/[abB]/.test(letters))
    return new Refusal('the hour is HH, as hh counts to 12 and needs an a for AM or PM');
  return undefined;
}

function byPattern(pattern: string, use: () => Outcome): Outcome {
  try {
    return wrongPattern(pattern) ?? use();
  } catch (error) {
    const [, letter] = /unescaped latin alphabet character `(.)`/.exec((error as Error).message) ?? [];
    return new Refusal(
      letter ? `"${letter}" means nothing in a pattern: put words in single quotes` : 'the pattern is not valid',
    );
  }
}

/** YYYY, DD and a letter in the wrong case are the habit of other tools, and here would be right on most days and wrong on some. */
function wrongPattern(pattern: string): Refusal | undefined {
  if (pattern.length > MOST_PATTERN_CHARACTERS)
    return new Refusal(`a pattern has at most ${MOST_PATTERN_CHARACTERS} characters`);
  const letters = lettersOf(pattern);
  if (letters.includes('Y') && !letters.includes('w'))
    return new Refusal('the year is yyyy, as Y is the year of a numbered week');
  if (letters.includes('D') && /[ML]/.test(letters))
    return new Refusal('the day of the month is dd, as D is the day of the year');
  if (/y[-./]m|m[-./]y/.test(letters)) return new Refusal('the month is MM, as mm is the minute');
  if (/[hH]:M/.test(letters)) return new Refusal('the minute is mm, as MM is the month');
  if (/m:S/.test(letters)) return new Refusal('the second is ss, as S is a fraction of one');
  return undefined;
}

function lettersOf(pattern: string): string {
  return pattern.replace(/'[^']*'?/g, '');
}

type TextCheck = (text: string) => Refusal | undefined;

const wrongTime: TextCheck = (text) => (millisecondsOf(text) === undefined ? noTime(text) : undefined);
const wrongForWriting: TextCheck = (pattern) => {
  const written = formatDate('2020-01-01', pattern);
  return written instanceof Refusal ? written : undefined;
};

const ARGUMENT_CHECKS = new Map<string, (TextCheck | undefined)[]>([
  ['dateAdd', [wrongTime, undefined, (unit) => wrongUnit(unit, ADDED_UNITS), wrongZone]],
  ['dateDiff', [wrongTime, wrongTime, (unit) => wrongUnit(unit, MEASURED_UNITS)]],
  ['formatDate', [wrongTime, wrongForWriting, wrongZone]],
  ['parseDate', [undefined, (pattern) => wrongForWriting(pattern) ?? wrongForReading(pattern), wrongZone]],
]);

/** Why a function refuses this text at that position, whatever its other arguments are. */
export function refusalOfText(name: FunctionName, at: number, text: string): string | undefined {
  return ARGUMENT_CHECKS.get(name)?.[at]?.(text)?.why;
}

function noTime(text: string): Refusal {
  return new Refusal(
    `${showValue(text)} is no time such as 2027-03-27 or 2027-03-27T12:00:00Z: read it with parseDate()`,
  );
}

function wrongUnit(unit: string, units: string[]): Refusal | undefined {
  return units.includes(unit) ? undefined : new Refusal(`the unit must be one of ${units.join(', ')}`);
}

const knownZones = new Set(['utc']);

function wrongZone(zone: string): Refusal | undefined {
  if (!knownZones.has(zone.toLowerCase()) && !isZone(zone))
    return new Refusal(`${showValue(zone)} is no time zone such as Europe/Berlin`);
  knownZones.add(zone.toLowerCase());
  return undefined;
}

function isZone(zone: string): boolean {
  try {
    // Only some runtimes take an offset for a zone, and all must decide alike.
    return /^[a-z]/i.test(new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}
