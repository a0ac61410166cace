import { type Json, type JsonObject, parseJson, quote, quoteLongNumbers } from '@signalbox/conditions';
import type { Secrets } from './curl-secrets.ts';
import type { CurlWords } from './curl-words.ts';

type Option = CurlWords['options'][number];

export const FORM = 'application/x-www-form-urlencoded';

/** A template that gives this very text. */
export function asText(text: string): string {
  return text.replace(/\{{2,}/g, (braces) => `{{= '${braces}' }}`);
}

/** Where cURL would read a file from the disk, the step takes one from the flow's input. */
export function fileFrom(path: string, field: string, notes: string[]): string {
  const placeholder = `{{input.${field.replace(/\W+/g, '_').replace(/^[\d_]+|_$/g, '') || 'file'}}}`;
  notes.push(`The file ${path} stays on your disk. ${placeholder} is in its place.`);
  return placeholder;
}

/** One `--data` or `--url-query` option as it goes out. */
export function dataOf({ name, value }: Option): string {
  if (name !== 'data-urlencode' && name !== 'url-query') return value;
  if (name === 'url-query' && value.startsWith('+')) return value.slice(1);
  const at = value.indexOf('=');
  return `${at > 0 ? value.slice(0, at + 1) : ''}${new URLSearchParams({ _: value.slice(at + 1) }).toString().slice(2)}`;
}

/** A query or a form as fields. Nothing where writing those out again could give another. */
export function fieldsIn(text: string, secrets: Secrets): JsonObject | undefined {
  const pairs = [...new URLSearchParams(text)];
  const names = pairs.map(([name]) => name);
  const isPlain = text.split('&').every((pair) => /^[^=]+=/.test(pair)) && !pairs.flat().join().includes('\uFFFD');
  const isInterleaved = names.some((name, at) => names.indexOf(name) < at && names[at - 1] !== name);
  return isPlain && !isInterleaved
    ? grouped(pairs.map(([name, value]) => [name, asText(secrets.field(name, value))]))
    : undefined;
}

export function bodyOf(data: string, type: string, secrets: Secrets): Json {
  const fields = type.includes(FORM) ? fieldsIn(data, secrets) : undefined;
  if (fields) return fields;
  const text = secrets.text(data, 'the body');
  // As data, a long number would go out in quotes.
  const json = type.includes('json') && quoteLongNumbers(text) === text ? parseJson(text) : undefined;
  if (json instanceof Object) return textsIn(json);
  // Only a placeholder that is the whole body is sent with no escaping.
  return text.includes('{{') && (type.includes('json') || type.includes(FORM)) ? `{{= ${quote(text)} }}` : asText(text);
}

export function partsOf(options: Option[], secrets: Secrets, notes: string[]): JsonObject {
  return grouped(
    options.map(({ name: option, value: part }) => {
      const [name = '', given = ''] = part.split(/=(.*)/s);
      if (option === 'form-string') return [name, asText(secrets.field(name, given))];
      const [, isFile, quoted, plain = ''] =
        /^([@<])?(?:"((?:[^"\\]|\\.)*)"|(.*?))(?:;\s*(?:type|filename|headers|encoder)=.*)?$/s.exec(given) ?? [];
      const value = quoted?.replace(/\\(["\\])/g, '$1') ?? plain;
      return [name, isFile ? fileFrom(value, name, notes) : asText(secrets.field(name, value))];
    }),
  );
}

function grouped(pairs: [string, string][]): JsonObject {
  const byName = new Map<string, string[]>();
  for (const [name, value] of pairs) if (!byName.get(name)?.push(value)) byName.set(name, [value]);
  return Object.fromEntries(
    [...byName].map(([name, values]) => [name, values.length > 1 ? values : (values[0] ?? '')]),
  );
}

function textsIn(data: Json): Json {
  if (typeof data === 'string') return asText(data);
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(textsIn);
  return Object.fromEntries(Object.entries(data).map(([name, member]) => [name, textsIn(member)]));
}
