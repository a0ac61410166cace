import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import type { ReadJob } from './contents.ts';
import { UnreadableFile } from './unreadable.ts';

export function decode({ bytes, options: { encoding, forSearch, withSource } }: ReadJob): string {
  if (encoding && !normalizeEncoding(encoding)) {
    throw new UnreadableFile(`can't be read as "${encoding}", which is no known encoding. One is windows-1252.`);
  }
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? (encoding || 'utf-8'), { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // It is refused below.
  }
  throw new UnreadableFile(
    encoding
      ? `is not text in the encoding ${encoding}.`
      : `is not Unicode text. Save it as UTF-8${forSearch || withSource ? '' : ', or name its encoding, such as windows-1252'}.`,
  );
}
