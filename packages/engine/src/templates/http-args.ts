import { Failure, isObject, type Json, type JsonObject, textOf } from '@signalbox/conditions';
import { contentTypeOf, mediaTypeIn } from './content-type.ts';
import type { Filler } from './fill.ts';

export const HTTP_TOOL = 'http';

/** Fills in an HTTP request so that no value can change more of it than the place where it was put. */
export function fillHttpArgs(filler: Filler, args: JsonObject): JsonObject | Failure {
  let refusal: string | undefined;
  const refuse = (why: string): void => {
    refusal = why;
  };
  const intoUrl = (value: Json, before: string): string => {
    const text = textOf(value);
    // A placeholder at the very start is the address itself.
    if (before === '') return text;
    // No escape makes these safe in a path: URL parsers read %2e as a dot.
    if (/^\.\.?$/.test(text) && !/[?#]/.test(before)) refuse('A value of "." or ".." would change the path of the URL');
    return percentEncoded(text);
  };
  const headers = isObject(args.headers) ? fillHeaders(filler, args.headers) : filler.data(args.headers ?? null);
  const fillMember = (key: string, member: Json): Json => {
    if (key === 'url' && typeof member === 'string') return filler.escaped(member, intoUrl);
    if (key === 'headers') return headers;
    if (key === 'body' && typeof member === 'string') return fillBody(filler, member, headers, refuse);
    return filler.data(member);
  };
  const filled = Object.fromEntries(Object.entries(args).map(([key, member]) => [key, fillMember(key, member)]));
  return refusal ? new Failure(`${refusal}, so the request was not sent.`) : filled;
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

function fillBody(filler: Filler, body: string, headers: Json | undefined, refuse: (why: string) => void): Json {
  if (filler.isLonePlaceholder(body)) return filler.value(body);
  const type = contentTypeOf(headers, filler.outline(body, '1'));
  const media = mediaTypeIn(type);
  if (media === 'application/x-www-form-urlencoded') {
    return filler.escaped(body, (value) => percentEncoded(textOf(value)));
  }
  if (media.includes('json')) return filler.escaped(body, intoJson);
  if (/[/+](xml|html)$/.test(media)) return filler.escaped(body, intoMarkup);
  const [, boundary] = /;\s*boundary="?([^";]+)/i.exec(type) ?? [];
  return filler.escaped(body, (value) => {
    const text = textOf(value);
    if (boundary && text.includes(`--${boundary}`))
      refuse("A value holds the body's boundary, and would start a new part");
    return text;
  });
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function intoMarkup(value: Json, before: string): string {
  const text = textOf(value);
  // Nothing is an escape in CDATA, so the section is closed and opened again before what could end it.
  if (before.lastIndexOf('<![CDATA[') > before.lastIndexOf(']]>'))
    return text.replace(/(?<=^\]?|\]\])>/g, ']]><![CDATA[>');
  const isInTag = before.lastIndexOf('<') > before.lastIndexOf('>');
  const isUnquoted = isInTag && /=\s*$/.test(before);
  const special = isUnquoted ? /[&<>"'\s]/g : isInTag ? /[&<>"'\t\n\r]/g : /[&<>"'\r]/g;
  return text.replace(special, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`);
}

export function intoJson(value: Json, before: string): string {
  const quotes = before.replace(/\\./gs, '').split('"').length - 1;
  const isInsideString = quotes % 2 === 1;
  return isInsideString ? JSON.stringify(textOf(value)).slice(1, -1) : JSON.stringify(value);
}

export function percentEncoded(text: string): string {
  // encodeURIComponent throws on half of a surrogate pair.
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\uFFFD'));
}
