import { valuesSchema, waitQuerySchema } from '@signalbox/contracts/runs';
import { webhookAnswerSchema } from '@signalbox/contracts/triggers';
import { triggersOfKind } from '@signalbox/graph';
import { z } from 'zod';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idempotencyKeyOf } from '../../platform/http/idempotency-key.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { depthOf } from '../../runtime/runs/depth.ts';
import type { TriggerDeps } from './deps.ts';
import { answerCaller } from './flow-response.ts';
import { webhookSecrets } from './webhook-secrets.ts';

export function webhookRoutes(app: App, deps: TriggerDeps): void {
  const { db, flows, runs } = deps;
  const secrets = webhookSecrets(db);

  app.post(
    '/api/hooks/:flowId/:step',
    {
      config: { access: 'anyone', rateLimit: secrets.rateLimit },
      schema: {
        tags: ['Runs'],
        summary: 'Start a run at a webhook trigger',
        description: "The body is the input. Send the webhook's secret as `Authorization: Bearer SECRET`.",
        params: z.object({ flowId: z.string(), step: z.string() }),
        querystring: z.object({ wait: waitQuerySchema.shape.wait.unwrap().optional() }),
        body: valuesSchema.nullish(),
        response: { 200: webhookAnswerSchema, 202: webhookAnswerSchema },
      },
      // Before the body is read, and before anything is said about the flow.
      onRequest: secrets.check,
    },
    async (request, reply) => {
      const { flowId, step } = request.params;
      const published = await flows.published({ id: flowId });
      if (!published || !triggersOfKind(published.document, 'webhook').some(({ id }) => id === step)) {
        throw new ApiError(404, 'This webhook is not in a published version of its flow.', { code: 'not-published' });
      }
      const key = idempotencyKeyOf(request);
      const run = await runs.start({
        flowId,
        version: published.number,
        source: 'webhook',
        trigger: step,
        input: request.body ?? {},
        depth: await depthOf(db, request.headers),
        // Each webhook has keys of its own, so one caller can't read another's run by guessing a key.
        idempotencyKey: key && hashOf(JSON.stringify(['webhook', step, key])),
      });
      return answerCaller(deps, reply, run, request.query.wait);
    },
  );
}
