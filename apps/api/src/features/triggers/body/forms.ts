import { once } from 'node:events';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { MIMEType } from 'node:util';
import { Dicer } from '@fastify/busboy';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { type Field, type Fields, holdsFiles, RUN_LIMITS, sizeInWords } from '@signalbox/graph';
import { ApiError } from '../../../platform/http/api-error.ts';
import { fileTooLarge } from '../../../runtime/files/file-store.ts';
import type { Decode } from './charsets.ts';
import type { FormEntry } from './content.ts';
import { charsetOf, dispositionOf, mediaTypeOf, percentDecoded } from './media-type.ts';

const { formFields, formFiles, requestBytes } = SERVER_LIMITS;
/** A browser fills a field of this name with the charset that it used. */
const CHARSET_FIELD = '_charset_';
const SLICE_BYTES = 64 * 1024;

const tooMany = (limit: number, what: string): ApiError =>
  new ApiError(413, `The form is over the limit of ${limit.toLocaleString('en')} ${what}.`);

export function urlEncodedEntries(bytes: Buffer, type: MIMEType, decode: Decode): FormEntry[] {
  const pairs = bytes.toString('latin1').split('&').filter(Boolean);
  if (pairs.length > formFields) throw tooMany(formFields, 'fields');
  const named = pairs.find((pair) => pair.startsWith(`${CHARSET_FIELD}=`))?.slice(CHARSET_FIELD.length + 1);
  const charset = charsetOf(type) ?? (named || undefined);
  const read = (escaped: string, what: string): string =>
    decode(percentDecoded(escaped.replaceAll('+', ' ')), charset, what);
  return pairs.map((pair) => {
    const [escapedName = '', ...value] = pair.split('=');
    const name = read(escapedName, "A field's name");
    return [name, read(value.join('='), `"${name}"`)];
  });
}

export async function multipartEntries(
  bytes: Buffer,
  type: MIMEType,
  decode: Decode,
  inputs: Fields | undefined,
): Promise<FormEntry[]> {
  const parts = await partsOf(bytes, type.params.get('boundary'));
  const named = parts.find(({ name }) => name === CHARSET_FIELD)?.bytes.toString();
  let files = 0;
  let textBytes = 0;
  return parts.flatMap(({ name, filename, type: partType, bytes }): FormEntry[] => {
    if (name === undefined) throw new ApiError(400, 'A part of the form has no name in its Content-Disposition.');
    // What a browser sends for a file field in which nothing was chosen.
    if (filename === '' && bytes.length === 0) return [];
    // A script can give a part a type only by making a blob of it, which the browser then names as a file.
    const isData = partType?.essence === 'application/json' && takesJson(inputs?.[name]);
    if (!isData && (filename !== undefined || (partType && !isText(partType)))) {
      if (++files > formFiles) throw tooMany(formFiles, 'files');
      if (bytes.length > RUN_LIMITS.fileBytes) throw fileTooLarge(filename || name);
      return [[name, { name: filename, type: partType?.essence, bytes }]];
    }
    textBytes += name.length + bytes.length;
    if (textBytes > requestBytes)
      throw new ApiError(413, `The form's text is over the limit of ${sizeInWords(requestBytes)}.`);
    return [[name, decode(bytes, charsetOf(partType) ?? (named || charsetOf(type)), `"${name}"`)]];
  });
}

function takesJson(field: Field | undefined): boolean {
  return field?.type === 'object' || (field?.type === 'list' && field.items !== undefined && !holdsFiles(field));
}

export function isText({ type, subtype }: MIMEType): boolean {
  return type === 'text' || (type === 'application' && /(^|\+|^x-(nd)?)(xml|json|yaml)$/.test(subtype));
}

interface Part {
  name?: string;
  filename?: string;
  type?: MIMEType;
  bytes: Buffer;
}

/** Busboy's lower half, as its upper one would put other letters in place of those that it can't decode. */
async function partsOf(bytes: Buffer, boundary: string | null): Promise<Part[]> {
  if (!boundary) throw new ApiError(400, 'The Content-Type header names no boundary between the parts of the form.');
  const dicer = new Dicer({ boundary });
  const parts: Promise<Part>[] = [];
  let count = 0;
  dicer.on('part', (part) => {
    if (++count > formFields) dicer.destroy(tooMany(formFields, 'fields'));
    // The parser as a whole reports the same fault.
    part.on('error', () => {});
    part.on('header', (header) => {
      const first = (name: string): string | undefined => (header as Record<string, string[]>)[name]?.[0];
      const label = { ...dispositionOf(first('content-disposition')), type: mediaTypeOf(first('content-type')) };
      const whole = buffer(part).then((content) => ({ ...label, bytes: content }));
      whole.catch(() => {});
      parts.push(whole);
    });
  });
  try {
    dicer.on('error', () => {});
    await once(Readable.from(slicesOf(bytes)).pipe(dicer), 'finish');
    return await Promise.all(parts);
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw new ApiError(
      400,
      'The form ends before its closing boundary. Check the boundary in the Content-Type header.',
    );
  }
}

function* slicesOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) yield bytes.subarray(at, at + SLICE_BYTES);
}
