import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyRequest } from 'fastify';
import { hashOf } from '../secrets/tokens.ts';

export function bearerOf({ authorization = '' }: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization)?.[1];
}

/** For a rate limit that counts each key's requests. */
export function keyHashOf({ headers }: FastifyRequest): string {
  return hashOf(bearerOf(headers) ?? '');
}
