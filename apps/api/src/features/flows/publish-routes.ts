import { flowSummarySchema, lockSchema, publishSchema } from '@signalbox/contracts/flows';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams as params } from '../../platform/http/params.ts';
import type { FlowDeps } from './deps.ts';
import { publishVersion, rollBack } from './publish.ts';
import { release } from './release.ts';
import { summaryOf, WITHOUT_DRAFT } from './summary.ts';

export function publishRoutes(app: App, deps: FlowDeps): void {
  const developers = { access: 'developer' } as const;
  const admins = { access: 'admin' } as const;
  const schema = { params, response: { 200: flowSummarySchema } };

  app.post('/api/flows/:id/publish', { config: developers, schema: { ...schema, body: publishSchema } }, (request) =>
    publishVersion(deps, personOf(request), request.params.id, request.body),
  );

  app.post('/api/flows/:id/activate', { config: admins, schema: { ...schema, body: publishSchema } }, (request) =>
    publishVersion(deps, personOf(request), request.params.id, { ...request.body, activate: true }),
  );

  app.post('/api/flows/:id/rollback', { config: developers, schema }, (request) =>
    rollBack(deps, personOf(request), request.params.id),
  );

  app.delete('/api/flows/:id/publish', { config: developers, schema }, async (request) =>
    summaryOf(await release(deps, personOf(request), request.params.id, (change) => change.unpublish())),
  );

  app.put('/api/flows/:id/lock', { config: admins, schema: { ...schema, body: lockSchema } }, (request) =>
    deps.db.$transaction(async (tx) => {
      const row = await tx.flow.update({ where: request.params, data: request.body, omit: WITHOUT_DRAFT });
      const action = row.locked ? 'flow.locked' : 'flow.unlocked';
      await recordAudit(tx, { actor: personOf(request), action, subject: row.name, subjectId: row.id });
      return summaryOf(row);
    }),
  );
}
