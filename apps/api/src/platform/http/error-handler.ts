import { UnreadableError } from '@signalbox/graph';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isDatabaseDown, isDiskFull, isDuplicate, isMissingRow, isNulInText } from '../database/faults.ts';
import { ApiError, TooManyError } from './api-error.ts';

export function handleError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { status, body } = refusalFor(error, request);
  if (status >= 500) request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
  if (error instanceof TooManyError) reply.header('retry-after', error.retryAfterSeconds);
  reply.status(status).type('application/json').send(JSON.stringify(body));
}

function refusalFor(error: FastifyError, request: FastifyRequest): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof UnreadableError) return new ApiError(400, error.message, { code: 'unreadable' });
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return new ApiError(413, `The request is over the limit of ${sizeOf(request.routeOptions.bodyLimit)}.`);
  }
  if (error.code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE') {
    return new ApiError(415, 'Send the body as JSON, with the header "Content-Type: application/json".');
  }
  if (error.statusCode && error.statusCode < 500) return new ApiError(error.statusCode, error.message);
  return refusalForDatabase(error);
}

function refusalForDatabase(error: unknown): ApiError {
  if (isMissingRow(error)) return new ApiError(404, 'That no longer exists. It may have been deleted.');
  if (isDuplicate(error)) return new ApiError(409, 'That already exists.');
  if (isNulInText(error)) return new ApiError(400, 'A name or id must not hold the NUL character.');
  if (isDiskFull(error))
    return new ApiError(507, "The server's disk is full, so this could not be done. Free some space.");
  if (isDatabaseDown(error)) return new ApiError(503, "The database can't be reached. Try again shortly.");
  return new ApiError(500, 'Something went wrong on the server. Its log has the cause.');
}

export function sizeOf(bytes: number): string {
  return bytes >= 2 ** 20 ? `${Math.floor(bytes / 2 ** 20)} MB` : `${Math.floor(bytes / 1024)} kB`;
}
