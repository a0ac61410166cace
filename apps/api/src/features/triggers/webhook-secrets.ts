import { normalizeIP, type RateLimitOptions } from '@fastify/rate-limit';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import type { FastifyRequest } from 'fastify';
import { bearerOf } from '../../platform/access/bearer.ts';
import type { Db } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';

interface WebhookSecrets {
  rateLimit: RateLimitOptions;
  check(request: FastifyRequest): Promise<void>;
}

/** Calls with a webhook's secret are counted for that webhook, wherever they come from. Others are counted by address. */
export function webhookSecrets(db: Db): WebhookSecrets {
  const authenticated = new WeakSet<FastifyRequest>();
  return {
    rateLimit: {
      async keyGenerator(request) {
        const { flowId, step } = request.params as { flowId: string; step: string };
        const secret = bearerOf(request.headers);
        const isRight = secret && (await db.webhookSecret.count({ where: { flowId, step, hash: hashOf(secret) } }));
        if (!isRight) return normalizeIP(request.ip);
        authenticated.add(request);
        return `webhook ${flowId} ${step}`;
      },
      max: (request) =>
        authenticated.has(request) ? SERVER_LIMITS.webhookCallsPerMinute : SERVER_LIMITS.publicRequestsPerMinute,
    },
    async check(request) {
      if (authenticated.has(request)) return;
      const fault = bearerOf(request.headers)
        ? "This is not the webhook's secret. It may have been replaced."
        : 'The secret is missing.';
      throw new ApiError(401, `${fault} Send it as "Authorization: Bearer SECRET".`, { code: 'wrong-secret' });
    },
  };
}
