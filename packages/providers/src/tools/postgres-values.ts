import { type Json, parseJson } from '@signalbox/conditions';
import pg from 'pg';

type Read = (text: string) => Json;

const { builtins } = pg.types;
const { arrayParser } = pg.types as unknown as {
  arrayParser: { create(text: string, read: Read): { parse(): Json[] } };
};

const asText: Read = (text) => text;

/** A number where one can hold it exactly, and otherwise its digits. */
const exactNumber: Read = (text) => {
  const number = Number(text);
  const digits = text.replace(/\.(\d*?)0*$/, '$1').replace(/^-?0*/, '');
  return Number.isFinite(number) &&
    (digits.length <= 15 || (Number.isSafeInteger(number) && /^-?\d+(\.0*)?$/.test(text))) &&
    (number !== 0 || digits === '')
    ? number
    : text;
};

/** A `Date` would lose microseconds, and put a time with no zone into the server's. */
const isoTime: Read = (text) => text.replace(/^([\d-]+) (?=\d)/, '$1T').replace(/(:[\d.]+[+-]\d\d)$/, '$1:00');

/** Each with the id of its type, and that of an array of it. */
const KINDS: [type: number, array: number, read: Read][] = [
  [builtins.BOOL, 1000, (text) => text === 't'],
  [builtins.INT2, 1005, Number],
  [builtins.INT4, 1007, Number],
  [builtins.INT8, 1016, exactNumber],
  [builtins.NUMERIC, 1231, exactNumber],
  [builtins.FLOAT4, 1021, float],
  [builtins.FLOAT8, 1022, float],
  [builtins.JSON, 199, json],
  [builtins.JSONB, 3807, json],
  [builtins.TIMESTAMP, 1115, isoTime],
  [builtins.TIMESTAMPTZ, 1185, isoTime],
  [builtins.DATE, 1182, asText],
  [builtins.TIME, 1183, asText],
  [builtins.TEXT, 1009, asText],
  [builtins.VARCHAR, 1015, asText],
  [builtins.BPCHAR, 1014, asText],
  [builtins.UUID, 2951, asText],
];

function float(text: string): Json {
  return Number.isFinite(Number(text)) ? Number(text) : text;
}

function json(text: string): Json {
  return parseJson(text) ?? null;
}

const READERS = new Map(
  KINDS.flatMap(([type, array, read]): [number, Read][] => [
    [type, read],
    // An array whose first index isn't 1 starts with its bounds.
    [array, (text) => arrayParser.create(text.replace(/^[^{]*/, ''), read).parse()],
  ]),
);

/** Any other type comes as Postgres prints it. */
export function readerOfType(id: number): Read {
  return READERS.get(id) ?? asText;
}

const TAKES_JSON: number[] = [builtins.JSON, builtins.JSONB, builtins.TEXT, builtins.VARCHAR];

/** The driver writes every list as a Postgres array, and an empty one of those reads as a JSON object. */
export function parameterOf(value: Json, type = 0): Json {
  return Array.isArray(value) && TAKES_JSON.includes(type) ? JSON.stringify(value) : value;
}
