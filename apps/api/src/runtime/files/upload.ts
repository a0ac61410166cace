import { sizeInWords } from '@signalbox/graph';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Incoming } from './file-store.ts';

/** What curl calls any body that it is not told the type of. */
const UNSTATED = 'application/x-www-form-urlencoded';

/** The file that is a request's whole body. It is refused as soon as it is known to be over `limit` bytes. */
export function uploadIn({ raw, headers }: FastifyRequest, name: string, limit: number): Incoming {
  const { 'content-type': type, 'content-length': length, 'content-encoding': encoding } = headers;
  if (/^multipart\/form-data/i.test(type ?? '') || (encoding && encoding !== 'identity'))
    throw new ApiError(415, 'Send the file as it is, as the whole body, as curl does with --data-binary @FILE.');
  if (Number(length) > limit) throw overLimit(name, limit);
  return { name, type: type === UNSTATED ? undefined : type, bytes: bodyOf(raw, name, limit) };
}

export function overLimit(name: string, limit: number): ApiError {
  const message = `"${name}" is over the limit of ${sizeInWords(limit)} for a file.`;
  return new ApiError(413, message, { code: 'file-too-large' });
}

async function* bodyOf(raw: FastifyRequest['raw'], name: string, limit: number): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    // Destroying the stream would close the connection before a refusal is sent.
    for await (const chunk of raw.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > limit) break;
      yield chunk;
    }
  } catch {
    throw new ApiError(400, 'The connection closed before the whole file had come.');
  } finally {
    raw.resume();
  }
  if (size > limit) throw overLimit(name, limit);
}
