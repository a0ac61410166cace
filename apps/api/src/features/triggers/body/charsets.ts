import { ApiError } from '../../../platform/http/api-error.ts';

/** Gives text, or throws a 400. A byte order mark outranks the label, and nothing is guessed. */
export type Decode = (bytes: Uint8Array, charset?: string, what?: string) => string;

/** Node 20's own decoder reads windows-1252 as Latin-1, and so loses the euro sign. The tables load on first use. */
export async function loadDecoder(): Promise<Decode> {
  const { TextDecoder, getBOMEncoding, normalizeEncoding } = await import('@exodus/bytes/encoding.js');
  return (bytes, charset = 'UTF-8', what = 'The body') => {
    const encoding = getBOMEncoding(bytes) ?? normalizeEncoding(charset);
    if (!encoding || encoding === 'replacement') throw new ApiError(415, `"${charset}" is not a known charset.`);
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      throw new ApiError(400, `${what} is not ${charset} text. Name its charset in the Content-Type header.`);
    }
  };
}
