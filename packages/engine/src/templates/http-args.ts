import { Failure, isObject, type Json, type JsonObject, textOf } from '@signalbox/conditions';
import type { Filler } from './fill.ts';

export const HTTP_TOOL = 'http';

/** Fills in an HTTP request so that no value can change more of it than the place where it was put. */
export function fillHttpArgs(filler: Filler, args: JsonObject): JsonObject | Failure {
  let climbs = false;
  const intoUrl = (value: Json, before: string): string => {
    const text = textOf(value);
    // A placeholder at the very start is the address itself.
    if (before === '') return text;
    // No escape makes these safe in a path: URL parsers read %2e as a dot.
    climbs ||= /^\.\.?$/.test(text) && !/[?#]/.test(before);
    return percentEncoded(text);
  };
  const fillMember = (key: string, member: Json): Json => {
    if (key === 'url' && typeof member === 'string') return filler.escaped(member, intoUrl);
    if (key === 'headers' && isObject(member)) return fillHeaders(filler, member);
    if (key === 'body' && typeof member === 'string') return fillBody(filler, member, contentTypeOf(args));
    return filler.data(member);
  };
  const filled = Object.fromEntries(Object.entries(args).map(([key, member]) => [key, fillMember(key, member)]));
  return climbs
    ? new Failure('A value of "." or ".." would change the path of the URL, so the request was not sent.')
    : filled;
}

function fillHeaders(filler: Filler, headers: JsonObject): JsonObject {
  const onOneLine = (value: Json): string => textOf(value).replace(/\p{Cc}+/gu, ' ');
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [
      name,
      typeof value === 'string' ? filler.escaped(value, onOneLine) : value,
    ]),
  );
}

function fillBody(filler: Filler, body: string, contentType: string): Json {
  if (/^\{\{[^{}]*\}\}$/.test(body)) return filler.value(body);
  if (contentType.includes('x-www-form-urlencoded'))
    return filler.escaped(body, (value) => percentEncoded(textOf(value)));
  const isJson = contentType.includes('json') || (contentType === '' && /^\s*(\[|\{\s*")/.test(body));
  return isJson ? filler.escaped(body, intoJson) : filler.value(body);
}

function intoJson(value: Json, before: string): string {
  const quotes = before.replace(/\\./gs, '').split('"').length - 1;
  const isInsideString = quotes % 2 === 1;
  return isInsideString ? JSON.stringify(textOf(value)).slice(1, -1) : JSON.stringify(value);
}

function contentTypeOf({ headers }: JsonObject): string {
  const named = Object.entries(isObject(headers) ? headers : {}).find(
    ([name]) => name.toLowerCase() === 'content-type',
  );
  return textOf(named?.[1]).toLowerCase();
}

function percentEncoded(text: string): string {
  // encodeURIComponent throws on half of a surrogate pair.
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\uFFFD'));
}
