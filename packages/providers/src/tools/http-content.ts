import { validateHeaderName, validateHeaderValue } from 'node:http';
import { isObject, type Json, type JsonObject, textOf } from '@signalbox/conditions';
import { contentTypeOf, mediaTypeIn } from '@signalbox/engine';
import iconv from 'iconv-lite';
import { CallProblem } from '../problem.ts';

export interface Content {
  /** With names in lower case. */
  headers: Record<string, string>;
  body?: string | Buffer;
}

/** These come along when a request is copied from a browser, and are true only of the connection that it went over. */
const OF_THE_CONNECTION = /^(accept-encoding|connection|content-length|expect|keep-alive|transfer-encoding|upgrade)$/i;

/** A request's headers, and its body in the form that its content type names. */
export async function contentOf(value: Json | undefined, given: JsonObject): Promise<Content> {
  const own = Object.entries(given).filter(([name]) => !OF_THE_CONNECTION.test(name));
  const headers = Object.fromEntries(own.map(headerOf));
  if (value === undefined || value === null || value === '') return { headers };
  const { type, body } = await encoded(value, contentTypeOf(headers, value));
  return { headers: { ...headers, 'content-type': type }, body: inCharset(body, type) };
}

/** In the charset that the content type names, if that isn't UTF-8. */
function inCharset(text: string, type: string): string | Buffer {
  const [, charset] = /;\s*charset\s*=\s*["']?([\w.:-]+)/i.exec(type) ?? [];
  if (!charset || /^utf-?8$/i.test(charset) || !iconv.encodingExists(charset)) return text;
  const bytes = iconv.encode(text, charset);
  if (iconv.decode(bytes, charset) === text) return bytes;
  throw new CallProblem(`The body has a character that ${charset} lacks. Name UTF-8 in its Content-Type.`);
}

/** A form's escapes stand for bytes, and so depend on its charset. */
function formOf(fields: [string, string][], type: string): string {
  return new URLSearchParams(fields).toString().replace(/[^&=]+/g, (part) => {
    const bytes = inCharset(decodeURIComponent(part.replaceAll('+', ' ')), type);
    if (typeof bytes === 'string') return part;
    return bytes
      .toString('latin1')
      .replace(/[^\w.*-]/g, (byte) => `%${Buffer.from(byte, 'latin1').toString('hex').toUpperCase()}`);
  });
}

async function encoded(value: Json, type: string): Promise<{ type: string; body: string }> {
  const media = mediaTypeIn(type);
  if (typeof value === 'string') {
    if (!media.startsWith('multipart/') || /;\s*boundary=/i.test(type)) return { type, body: value };
    throw new CallProblem(
      `A ${media} body that is text needs a boundary in its Content-Type. Give an object of fields.`,
    );
  }
  if (media === 'application/x-www-form-urlencoded') {
    return { type, body: formOf(fieldsOf(value, media), type) };
  }
  if (!media.startsWith('multipart/')) return { type, body: JSON.stringify(value) };
  const form = new FormData();
  for (const [name, text] of fieldsOf(value, media)) form.append(name, text);
  const written = new Response(form);
  const withBoundary = String(written.headers.get('content-type')).replace('multipart/form-data', media);
  return { type: withBoundary, body: await written.text() };
}

/** A list of plain values repeats its name, as a browser's form does. What has more structure goes as JSON text. */
function fieldsOf(body: Json, media: string): [string, string][] {
  if (!isObject(body)) throw new CallProblem(`A ${media} body must be an object of fields.`);
  const isPlain = (item: Json): boolean => item === null || typeof item !== 'object';
  return Object.entries(body).flatMap(([name, value]) => {
    const items = Array.isArray(value) && value.every(isPlain) ? value : [value];
    return items.filter((item) => item !== null).map((item): [string, string] => [name, textOf(item)]);
  });
}

function headerOf([name, value]: [string, Json]): [string, string] {
  const text = textOf(value).trim();
  try {
    validateHeaderName(name);
    validateHeaderValue(name, text);
  } catch {
    throw new CallProblem(`The header "${name}" has a character that headers can't carry.`);
  }
  return [name.toLowerCase(), text];
}
