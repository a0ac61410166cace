import { randomBytes } from 'node:crypto';
import { extname } from 'node:path/posix';
import mime from 'mime';

const UNKNOWN_TYPE = 'application/octet-stream';
const MEDIA_TYPE = /^[a-z0-9][\w!#$&^.+-]{0,126}\/[a-z0-9][\w!#$&^.+-]{0,126}$/;
/** Control characters, those that turn text round to disguise an ending, and half a pair. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Cs}]/gu;
/** Leaves room for a number in the 255 bytes that file systems take. */
const NAME_BYTES = 240;
const LONGEST_ENDING = 16;

export function newFileId(): string {
  return `file_${randomBytes(16).toString('hex')}`;
}

/** A name with no folders, and a bare media type. Both are safe in a header, and each stands in for the other. */
export function labelOf(given: { name?: string; type?: string }): { name: string; type: string } {
  const name = tidyName(given.name ?? '');
  const stated = given.type?.split(';')[0]?.trim().toLowerCase() ?? '';
  const type =
    MEDIA_TYPE.test(stated) && stated !== UNKNOWN_TYPE ? stated : (mime.getType(extname(name)) ?? UNKNOWN_TYPE);
  return { name: name || ['file', mime.getExtension(type) ?? []].flat().join('.'), type };
}

function tidyName(path: string): string {
  const name = (path.split(/[/\\]/).at(-1) ?? '').replace(UNPRINTABLE, '').trim();
  if (/^\.*$/.test(name)) return '';
  if (Buffer.byteLength(name) <= NAME_BYTES) return name;
  const ending = extname(name).length <= LONGEST_ENDING ? extname(name) : '';
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(NAME_BYTES - Buffer.byteLength(ending)));
  return name.slice(0, read) + ending;
}
