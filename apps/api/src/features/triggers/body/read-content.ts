import { isUtf8 } from 'node:buffer';
import type { IncomingHttpHeaders } from 'node:http';
import { promisify } from 'node:util';
import { brotliDecompress, unzip } from 'node:zlib';
import { type Json, parseJsonOrThrow } from '@signalbox/conditions';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { excessOfJson, type Fields, RUN_LIMITS } from '@signalbox/graph';
import { ApiError } from '../../../platform/http/api-error.ts';
import { JSON_TYPES } from '../../../platform/http/input.ts';
import { tooLarge } from '../../../platform/webhooks/raw-body.ts';
import { loadDecoder } from './charsets.ts';
import type { Content } from './content.ts';
import { isText, multipartEntries, urlEncodedEntries } from './forms.ts';
import { charsetOf, dispositionOf, mediaTypeOf } from './media-type.ts';

type Kind = 'json' | 'form' | 'multipart' | 'text' | 'file' | 'unlabelled';

const { requestBytes, multipartBytes } = SERVER_LIMITS;
const LIMITS: Record<Kind, number> = {
  json: requestBytes,
  form: requestBytes,
  text: requestBytes,
  multipart: multipartBytes,
  file: RUN_LIMITS.fileBytes,
  unlabelled: RUN_LIMITS.fileBytes,
};

function kindOf(headers: IncomingHttpHeaders, inputs: Fields | undefined): Kind {
  const type = mediaTypeOf(headers['content-type']);
  if (type?.essence === 'multipart/form-data') return 'multipart';
  if (type && (JSON_TYPES.test(type.essence) || type.essence === 'text/json')) return 'json';
  if (type?.essence === 'application/x-www-form-urlencoded') return 'form';
  if (inputs?.body?.type === 'file') return 'file';
  return type ? (isText(type) ? 'text' : 'file') : 'unlabelled';
}

/** The most that a body of this type may hold, for a flow that declares these inputs. */
export function bodyLimitOf(headers: IncomingHttpHeaders, inputs: Fields | undefined): number {
  return LIMITS[kindOf(headers, inputs)];
}

/** What a body holds, by its type. Where the flow declares `body` as a file, text such as CSV is kept as one. */
export async function readContent(
  headers: IncomingHttpHeaders,
  sent: Buffer,
  inputs: Fields | undefined,
): Promise<Content> {
  // Many clients name a type even when they send nothing.
  if (sent.length === 0) return { is: 'json', json: {} };
  const kind = kindOf(headers, inputs);
  const bytes = await uncompressed(sent, headers['content-encoding'], LIMITS[kind]);
  const type = mediaTypeOf(headers['content-type']);
  const isPlain = kind === 'unlabelled' && bytes.length <= requestBytes && !bytes.includes(0) && isUtf8(bytes);
  if (isPlain) return { is: 'whole', value: bytes.toString() };
  if (kind === 'file' || !type) {
    const { filename } = dispositionOf(headers['content-disposition']);
    return { is: 'whole', value: { name: filename, type: type?.essence, bytes } };
  }
  const decode = await loadDecoder();
  if (kind === 'multipart') return { is: 'form', entries: await multipartEntries(bytes, type, decode, inputs) };
  // `curl -d` calls JSON and XML a form unless it is told otherwise, and a form would escape these characters.
  const opening = kind === 'form' ? /^\s*([{[<])/.exec(bytes.toString('latin1', 0, 100))?.[1] : undefined;
  if (kind === 'text' || opening === '<')
    return { is: 'whole', value: decode(bytes, charsetOf(type) ?? xmlEncodingOf(bytes)) };
  if (kind === 'form' && !opening) return { is: 'form', entries: urlEncodedEntries(bytes, type, decode) };
  if (!isUtf8(bytes)) throw new ApiError(400, 'The body is not UTF-8, which JSON must be whatever charset it names.');
  return { is: 'json', json: readJson(decode(bytes)) };
}

export function readJson(text: string): Json {
  const excess = excessOfJson(text);
  if (excess) throw new ApiError(413, `The request is ${excess}.`);
  try {
    return parseJsonOrThrow(text);
  } catch (error) {
    throw new ApiError(400, `The body is not valid JSON: ${(error as Error).message}.`);
  }
}

function xmlEncodingOf(bytes: Buffer): string | undefined {
  const declared = /^<\?xml[^>]*\sencoding\s*=\s*["']([\w.-]+)/.exec(bytes.toString('latin1', 0, 200))?.[1];
  // What can be read this way is not UTF-16, whatever it says.
  return /^utf-16/i.test(declared ?? '') ? undefined : declared;
}

const DECOMPRESSORS = new Map([
  ['gzip', promisify(unzip)],
  ['deflate', promisify(unzip)],
  ['br', promisify(brotliDecompress)],
]);

/** Some senders put a charset in Content-Encoding, so only what is known as compression counts. */
async function uncompressed(bytes: Buffer, encoding = '', limit: number): Promise<Buffer> {
  if (/zstd|compress/i.test(encoding)) throw new ApiError(415, 'Send the body plain, or as gzip, deflate or br.');
  const decompress = DECOMPRESSORS.get(encoding.toLowerCase());
  if (!decompress) return bytes;
  return decompress(bytes, { maxOutputLength: limit }).catch(({ code }) => {
    throw code === 'ERR_BUFFER_TOO_LARGE' ? tooLarge(limit) : new ApiError(400, `The body is not valid ${encoding}.`);
  });
}
