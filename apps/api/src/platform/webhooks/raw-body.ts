import type { FastifyError, FastifyRequest } from 'fastify';
import { ApiError } from '../http/api-error.ts';
import type { App } from '../http/app.ts';
import { sizeOf } from '../http/error-handler.ts';

/** The routes of this scope take a body of any type, and read it themselves with `readRawBody`. */
export function leaveBodiesUnread(scope: App): void {
  scope.removeAllContentTypeParsers();
  // The usual refusal asks for JSON, but here only a header that names no type at all is refused.
  scope.setErrorHandler((error: FastifyError) => {
    if (error.code !== 'FST_ERR_CTP_INVALID_MEDIA_TYPE') throw error;
    throw new ApiError(415, 'The Content-Type header must name a media type, such as application/xml.');
  });
  scope.addContentTypeParser('*', (_request, _payload, done) => done(null));
}

export function tooLarge(limit: number): ApiError {
  return new ApiError(413, `The request is over the limit of ${sizeOf(limit)}.`);
}

/** The bytes as they were sent. A body that says it is over the limit is refused unread, and any other as it passes it. */
export async function readRawBody({ raw, headers }: FastifyRequest, limit: number): Promise<Buffer> {
  if (Number(headers['content-length']) > limit) throw tooLarge(limit);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // Destroying the stream would close the connection before the refusal is sent.
    for await (const chunk of raw.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > limit) break;
      chunks.push(chunk);
    }
  } catch {
    throw new ApiError(400, 'The connection closed before the whole body had come.');
  }
  if (size <= limit) return Buffer.concat(chunks);
  raw.resume();
  throw tooLarge(limit);
}
