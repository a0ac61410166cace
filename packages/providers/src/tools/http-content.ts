import { validateHeaderName, validateHeaderValue } from 'node:http';
import { isObject, type Json, type JsonObject, textOf } from '@signalbox/conditions';
import { contentTypeOf, mediaTypeIn } from '@signalbox/engine';
import { type FileRef, isFileRef, RUN_LIMITS, sizeInWords } from '@signalbox/graph';
import iconv from 'iconv-lite';
import { filesOf, type RunFiles } from '../files/run-files.ts';
import { CallProblem } from '../problem.ts';

export interface Content {
  /** With names in lower case. */
  headers: Record<string, string>;
  body?: string | Buffer;
}

const MOST_FILE_BYTES = 2 * RUN_LIMITS.fileBytes;

/** These come along when a request is copied from a browser, and are true only of the connection that it went over. */
const OF_THE_CONNECTION = /^(accept-encoding|connection|content-length|expect|keep-alive|transfer-encoding|upgrade)$/i;

/** A request's headers, and its body in the form that its content type names. */
export async function contentOf(
  value: Json | undefined,
  given: JsonObject,
  context: { files?: RunFiles } = {},
): Promise<Content> {
  const own = Object.entries(given).filter(([name]) => !OF_THE_CONNECTION.test(name));
  const headers = Object.fromEntries(own.map(headerOf));
  if (value === undefined || value === null || value === '') return { headers };
  const { type, body } =
    (await withFiles(value, headers['content-type'], context)) ?? (await asText(value, contentTypeOf(headers, value)));
  return { headers: { ...headers, 'content-type': type }, body };
}

export function queryOf(query: JsonObject): string {
  // Not every server reads a plus in a URL as a space.
  return new URLSearchParams(textFieldsOf(query, 'query')).toString().replaceAll('+', '%20');
}

type Typed = { type: string; body: string | Buffer };

async function asText(value: Json, wanted: string): Promise<Typed> {
  const { type, body } = await encoded(value, wanted);
  return { type, body: inCharset(body, type) };
}

/** Nothing where the body is no file, and no form that has one. */
async function withFiles(
  value: Json,
  named: string | undefined,
  context: { files?: RunFiles },
): Promise<Typed | undefined> {
  const media = mediaTypeIn(named ?? 'multipart/form-data');
  if (isFileRef(value)) {
    if (named && media.startsWith('multipart/') && !/;\s*boundary=/i.test(named)) {
      throw new CallProblem(`A file in a ${media} body needs a field's name, as in { "file": "{{input.document}}" }.`);
    }
    return { type: named ?? value.type, body: Buffer.from(await filesOf(context).read(value)) };
  }
  const fields = isObject(value) && media.startsWith('multipart/') ? fieldsOf(value, media) : [];
  if (!fields.some(([, field]) => isFileRef(field))) return undefined;
  const form = new FormData();
  let size = 0;
  for (const [name, field] of fields) {
    if (typeof field === 'string') {
      form.append(name, field);
      continue;
    }
    const bytes = await filesOf(context).read(field);
    size += bytes.length;
    if (size > MOST_FILE_BYTES) {
      throw new CallProblem(`The files of one request are over the limit of ${sizeInWords(MOST_FILE_BYTES)}.`);
    }
    form.append(name, new Blob([bytes as Uint8Array<ArrayBuffer>], { type: field.type }), field.name);
  }
  const written = new Response(form);
  return { type: typeWithBoundary(written, media), body: Buffer.from(await written.arrayBuffer()) };
}

function typeWithBoundary(form: Response, media: string): string {
  return String(form.headers.get('content-type')).replace('multipart/form-data', media);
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
    return { type, body: formOf(textFieldsOf(value, `${media} body`), type) };
  }
  if (!media.startsWith('multipart/')) return { type, body: JSON.stringify(value) };
  const form = new FormData();
  for (const [name, text] of textFieldsOf(value, `${media} body`)) form.append(name, text);
  const written = new Response(form);
  return { type: typeWithBoundary(written, media), body: await written.text() };
}

/** A list of plain values repeats its name, as a browser's form does. What has more structure goes as JSON text. */
function fieldsOf(body: Json, what: string): [string, string | FileRef][] {
  if (!isObject(body)) throw new CallProblem(`A ${what} must be an object of fields.`);
  const isPlain = (item: Json): boolean => item === null || typeof item !== 'object' || isFileRef(item);
  return Object.entries(body).flatMap(([name, value]) => {
    const items = Array.isArray(value) && value.every(isPlain) ? value : [value];
    return items
      .filter((item) => item !== null)
      .map((item): [string, string | FileRef] => [name, isFileRef(item) ? item : textOf(item)]);
  });
}

function textFieldsOf(body: Json, what: string): [string, string][] {
  return fieldsOf(body, what).map(([name, field]) => {
    if (typeof field === 'string') return [name, field];
    throw new CallProblem(`"${name}" is a file, which a ${what} can't carry. Send it in a multipart/form-data body.`);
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
