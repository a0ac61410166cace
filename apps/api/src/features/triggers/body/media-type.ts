import { MIMEType } from 'node:util';

export function mediaTypeOf(header = ''): MIMEType | undefined {
  try {
    return new MIMEType(header);
  } catch {
    return undefined;
  }
}

export const charsetOf = (type: MIMEType | undefined): string | undefined => type?.params.get('charset') ?? undefined;

/** The names in a Content-Disposition header, whose parameters are written as a media type's are. */
export function dispositionOf(header = ''): { name?: string; filename?: string } {
  // Windows programs send a whole path, whose backslashes escape nothing.
  const params = mediaTypeOf(`x/${header.replace(/\\(["\\])?/g, (found, next) => (next ? found : '\\\\'))}`)?.params;
  const read = (key: string): string | undefined => {
    const value = params?.get(key) ?? undefined;
    // Browsers send UTF-8 as it is, and escape only these three.
    return value && asUtf8(value).replace(/%(22|0D|0A)/g, (escaped) => decodeURIComponent(escaped));
  };
  const [, extended] = /^utf-8'[^']*'(.+)/i.exec(params?.get('filename*') ?? '') ?? [];
  return { name: read('name'), filename: extended ? percentDecoded(extended).toString() : read('filename') };
}

/** A header is read byte for byte. One that isn't UTF-8 is left as Latin-1. */
export function asUtf8(header: string): string {
  const text = Buffer.from(header, 'latin1').toString();
  return text.includes('\uFFFD') ? header : text;
}

/** `escaped` has one character for each byte. */
export function percentDecoded(escaped: string): Buffer {
  const bytes = escaped.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return Buffer.from(bytes, 'latin1');
}
