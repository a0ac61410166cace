import { buffer } from 'node:stream/consumers';
import { type Entry, fromBufferPromise } from 'yauzl';
import type { ReadJob } from './contents.ts';
import { tooLarge } from './unreadable.ts';

/** By its path in lower case. */
export type Parts = Map<string, Buffer>;

/** Nothing is unpacked unless the stated sizes are within the limit, and yauzl stops at a part that outgrows its own. */
export async function xmlPartsOf({ bytes, limits }: ReadJob): Promise<Parts> {
  const zip = await fromBufferPromise(Buffer.from(bytes));
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) if (/\.(xml|rels)$/i.test(entry.fileName)) entries.push(entry);
  if (entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0) > limits.unpackedBytes) {
    throw tooLarge('in it, once unpacked,', limits.unpackedBytes / 2 ** 20, ' MB');
  }
  const parts: Parts = new Map();
  for (const entry of entries) {
    parts.set(entry.fileName.toLowerCase(), await buffer(await zip.openReadStreamPromise(entry)));
  }
  return parts;
}
