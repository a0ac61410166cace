import type { FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from './api-error.ts';

/** Answers the GET and DELETE of an MCP endpoint. */
export function refuseStream(_request: FastifyRequest, reply: FastifyReply): never {
  reply.header('allow', 'POST');
  throw new ApiError(405, 'This endpoint keeps no stream or session open. Send each message with POST.');
}
