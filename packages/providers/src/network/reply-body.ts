import { promisify } from 'node:util';
import { brotliDecompress, inflateRaw, unzip, type ZlibOptions } from 'node:zlib';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { type Json, parseJson } from '@signalbox/conditions';
import { CALL_LIMITS } from '../limits.ts';
import { CallProblem } from '../problem.ts';
import { replyTooLarge } from './faults.ts';

export interface RawReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  bytes: Buffer;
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
export async function bodyOf(reply: RawReply, host: string): Promise<Json> {
  if (reply.bytes.length === 0) return '';
  const contentType = String(reply.headers['content-type'] ?? '').toLowerCase();
  const text = textOf(await decompressed(reply), contentType);
  if (text !== undefined) {
    const json = contentType.includes('json') ? parseJson(text) : undefined;
    return json === undefined ? text : json;
  }
  if (reply.status >= 400) return '';
  throw new CallProblem(
    `${host} answered ${reply.status} with a body that is binary, or not text in its charset (${contentType || 'no Content-Type'}). A step can take only text and JSON.`,
  );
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

async function decompressed({ headers, bytes }: RawReply): Promise<Buffer> {
  const decompress = DECOMPRESSORS.get(String(headers['content-encoding']).toLowerCase());
  if (!decompress) return bytes;
  return decompress(bytes, { maxOutputLength: CALL_LIMITS.toolReplyBytes }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ERR_BUFFER_TOO_LARGE' ? replyTooLarge() : error;
  });
}
