import { type LiveTrigger, liveTriggersSchema, webhookPath } from '@signalbox/contracts/triggers';
import { triggersOfKind } from '@signalbox/graph';
import { requiredInputsOf } from '@signalbox/lint';
import { notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams as params } from '../../platform/http/params.ts';
import type { TriggerDeps } from './deps.ts';

export function triggerRoutes(app: App, deps: TriggerDeps): void {
  app.get(
    '/api/flows/:id/triggers',
    { config: { access: 'tester' }, schema: { params, response: { 200: liveTriggersSchema } } },
    async (request) => ({ triggers: await liveTriggersOf(deps, request.params.id) }),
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
