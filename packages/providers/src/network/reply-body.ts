import { promisify } from 'node:util';
import { brotliDecompress, inflateRaw, unzip, type ZlibOptions } from 'node:zlib';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { type Json, parseJson } from '@signalbox/conditions';
import { CallProblem } from '../problem.ts';
import { replyTooLarge } from './faults.ts';

export interface RawReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  bytes: Buffer;
  /** Where it came from, after any redirects. */
  url: URL;
}

type Decompress = (bytes: Buffer, options: ZlibOptions) => Promise<Buffer>;

/** Some servers leave off the wrapper that `deflate` should have, which names method 8 in its first byte. */
const inflate: Decompress = (bytes, options) =>
  promisify(bytes.readUInt8(0) % 16 === 8 ? unzip : inflateRaw)(bytes, options);

const DECOMPRESSORS = new Map<string, Decompress>([
  ['gzip', promisify(unzip)],
  ['x-gzip', promisify(unzip)],
  ['deflate', inflate],
  ['br', promisify(brotliDecompress)],
]);

/** Their bytes can happen to be valid text, and always are under a one-byte charset that a server adds to every type. */
const BINARY_TYPES = /^(image\/(?!svg)|audio\/|video\/|font\/|application\/(x-)?(pdf|zip|gzip|protobuf)\b)/;

/** A reply's body as text, or parsed if its type is JSON. A failure's status is worth more than a body that is neither. */
export function bodyOf(reply: RawReply): Json {
  const body = textOrJsonOf(reply);
  if (body !== undefined) return body;
  if (reply.status >= 400) return '';
  throw new CallProblem(
    `${reply.url.host} answered ${reply.status} with a body that is binary, or not text in its charset (${typeOf(reply) || 'no Content-Type'}).`,
  );
}

/** Nothing where the body is binary, or not text in its charset. */
export function textOrJsonOf(reply: RawReply): Json | undefined {
  if (reply.bytes.length === 0) return '';
  const text = textOf(reply.bytes, typeOf(reply));
  const json = text !== undefined && typeOf(reply).includes('json') ? parseJson(text) : undefined;
  return json === undefined ? text : json;
}

export function typeOf({ headers }: Pick<RawReply, 'headers'>): string {
  return String(headers['content-type'] ?? '').toLowerCase();
}

function textOf(bytes: Buffer, contentType: string): string | undefined {
  if (BINARY_TYPES.test(contentType)) return undefined;
  const [, charset = ''] = /;\s*charset\s*=\s*["']?([\w.:-]+)/.exec(contentType) ?? [];
  const encoding = getBOMEncoding(bytes) ?? normalizeEncoding(charset) ?? 'utf-8';
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes('\0') && !contentType.startsWith('text/') ? undefined : text;
  } catch {
    return undefined;
  }
}

export async function decompressed({ headers, bytes }: RawReply, limit: number): Promise<Buffer> {
  const decompress = DECOMPRESSORS.get(String(headers['content-encoding']).toLowerCase());
  if (!decompress || bytes.length === 0) return bytes;
  return decompress(bytes, { maxOutputLength: limit }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ERR_BUFFER_TOO_LARGE' ? replyTooLarge(limit) : error;
  });
}
