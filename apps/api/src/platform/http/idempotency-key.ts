import type { FastifyRequest } from 'fastify';
import { ApiError } from './api-error.ts';

const MAX_KEY_LENGTH = 255;

export function idempotencyKeyOf({ headers }: FastifyRequest): string | undefined {
  const key = String(headers['idempotency-key'] ?? '');
  if (key.length <= MAX_KEY_LENGTH) return key || undefined;
  throw new ApiError(400, `An Idempotency-Key holds at most ${MAX_KEY_LENGTH} characters.`, {
    field: 'Idempotency-Key',
  });
}
