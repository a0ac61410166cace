import { Readable } from 'node:stream';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import type { OpenFile } from './file-store.ts';

/** A page of ours could load these with a tag, which takes no notice of "attachment". */
const ACTIVE_TYPES = /script|html|xml|css|xsl|wasm|^multipart\//;
const OFFICE_TYPES = /^application\/vnd\.openxmlformats-officedocument\.[\w.-]+$/;

/** Always as a download. A stranger wrote the bytes and the type, so a browser must never run them as the app's own. */
export function sendFile(reply: FastifyReply, { file, chunks }: OpenFile): FastifyReply {
  const isActive = ACTIVE_TYPES.test(file.type) && !OFFICE_TYPES.test(file.type);
  return reply
    .headers({
      'content-type': isActive ? 'application/octet-stream' : file.type,
      'content-length': file.size,
      'content-disposition': contentDisposition(file.name, { fallback: file.name.replace(/[^ -~]/gu, '_') }),
      'content-security-policy': "sandbox; default-src 'none'",
      'x-content-type-options': 'nosniff',
    })
    .send(Readable.from(chunks(), { objectMode: false }));
}
