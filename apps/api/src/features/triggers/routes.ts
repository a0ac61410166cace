import {
  type LiveTrigger,
  liveTriggersSchema,
  newWebhookSecretSchema,
  webhookPath,
  webhookSecretSchema,
} from '@signalbox/contracts/triggers';
import { triggersOfKind } from '@signalbox/graph';
import { requiredInputsOf } from '@signalbox/lint';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { newToken } from '../../platform/secrets/tokens.ts';
import type { TriggerDeps } from './deps.ts';

const SECRET_PREFIX = 'sbw_';

export function triggerRoutes(app: App, deps: TriggerDeps): void {
  app.get(
    '/api/flows/:id/triggers',
    { config: { access: 'tester' }, schema: { params, response: { 200: liveTriggersSchema } } },
    async (request) => ({ triggers: await liveTriggersOf(deps, request.params.id) }),
  );

  app.post(
    '/api/flows/:id/webhook-secret',
    {
      config: { access: 'developer' },
      schema: { params, body: newWebhookSecretSchema, response: { 200: webhookSecretSchema } },
    },
    async (request) => {
      const actor = personOf(request);
      const webhook = { flowId: request.params.id, step: request.body.step };
      const { token, hash } = newToken(SECRET_PREFIX);
      await deps.db.$transaction(async (tx) => {
        const { id, name, locked } =
          (await tx.flow.findUnique({ where: request.params, omit: { draft: true } })) ?? notFound('flow');
        if (locked && actor.role !== 'admin') {
          throw new ApiError(403, 'An admin has locked this flow, so only an admin can change its secrets.');
        }
        await tx.webhookSecret.upsert({
          where: { flowId_step: webhook },
          create: { ...webhook, hash },
          update: { hash },
        });
        const details = { step: webhook.step };
        await recordAudit(tx, { actor, action: 'webhook-secret.created', subject: name, subjectId: id, details });
      });
      return { path: webhookPath(webhook.flowId, webhook.step), secret: token };
    },
  );
}

async function liveTriggersOf({ db, flows }: TriggerDeps, id: string): Promise<LiveTrigger[]> {
  const select = { clocks: { orderBy: { step: 'asc' } }, webhookSecrets: true } as const;
  const { clocks, webhookSecrets } = (await db.flow.findUnique({ where: { id }, select })) ?? notFound('flow');
  const published = await flows.published({ id });
  const withSecret = new Set(webhookSecrets.map(({ step }) => step));
  const needs = published ? requiredInputsOf(published.document) : [];
  return [
    ...clocks.map(({ step, cron, timezone, nextAt, error, skips, skippedAt }): LiveTrigger => {
      const times = { nextAt: nextAt?.toISOString() ?? null, skippedAt: skippedAt?.toISOString() ?? null };
      return { kind: 'schedule', step, cron, timezone, needs, error, skips, ...times };
    }),
    ...(published ? triggersOfKind(published.document, 'tool') : []).map(
      ({ id: step }): LiveTrigger => ({ kind: 'tool', step }),
    ),
    ...(published ? triggersOfKind(published.document, 'webhook') : []).map(({ id: step }): LiveTrigger => {
      return { kind: 'webhook', step, path: webhookPath(id, step), hasSecret: withSecret.has(step) };
    }),
  ];
}
