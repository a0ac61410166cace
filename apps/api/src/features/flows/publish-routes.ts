import {
  type FailingTests,
  type FlowSummary,
  flowSummarySchema,
  lockSchema,
  type Publish,
  publishSchema,
} from '@signalbox/contracts/flows';
import { personOf, type SignedIn } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { failingTests } from './checks.ts';
import type { FlowDeps } from './deps.ts';
import { release } from './release.ts';
import { summaryOf, WITHOUT_DRAFT } from './summary.ts';

export function publishRoutes(app: App, deps: FlowDeps): void {
  const developers = { access: 'developer' } as const;
  const admins = { access: 'admin' } as const;
  const schema = { params, response: { 200: flowSummarySchema } };

  app.post('/api/flows/:id/publish', { config: developers, schema: { ...schema, body: publishSchema } }, (request) =>
    publish(deps, personOf(request), request.params.id, { ...request.body, activate: false }),
  );

  app.post('/api/flows/:id/activate', { config: admins, schema: { ...schema, body: publishSchema } }, (request) =>
    publish(deps, personOf(request), request.params.id, { ...request.body, activate: true }),
  );

  app.post('/api/flows/:id/rollback', { config: developers, schema }, async (request) =>
    summaryOf(await release(deps, personOf(request), request.params.id, (change) => change.rollBack())),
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

async function publish(
  deps: FlowDeps,
  actor: SignedIn,
  flowId: string,
  { version, overrideReason, activate }: Publish & { activate: boolean },
): Promise<FlowSummary> {
  const candidate = await deps.flows.version(flowId, version);
  const tests = await failingTests(candidate, deps.flows, deps.sandbox.run);
  return release(deps, actor, flowId, async (change) => {
    const details = tests.length > 0 ? { failingTests: tests, overrideReason } : {};
    const row = await change.publish(version, { activate, details });
    // Refused last, so that a circle or a missing flow is named as the cause, and not the tests that it makes fail.
    if (tests.length > 0 && !(overrideReason && actor.role === 'admin')) throw testsFail({ tests });
    return summaryOf(row);
  });
}

function testsFail(details: FailingTests): ApiError {
  const count = details.tests.length === 1 ? 'A test fails' : `${details.tests.length} tests fail`;
  return new ApiError(422, `${count} in this version. Only an admin can publish it, with a reason.`, {
    code: 'tests-fail',
    details,
  });
}
