import { isObject, type Json, parseJson, textOf } from '@signalbox/conditions';

/** The type that a request's body is escaped for and sent as. With none named, data is JSON, written out or not. */
export function contentTypeOf(headers: Json | undefined, body: Json): string {
  const named = Object.entries(isObject(headers) ? headers : {}).findLast(([name]) => /^content-type$/i.test(name));
  if (named) return textOf(named[1]);
  const isData = typeof body !== 'string' || parseJson(body) instanceof Object;
  return isData ? 'application/json' : 'text/plain;charset=UTF-8';
}

/** A content type without its parameters. */
export function mediaTypeIn(contentType: string): string {
  return contentType.replace(/;.*/s, '').trim().toLowerCase();
}
