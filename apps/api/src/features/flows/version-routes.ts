import {
  calledFlowsSchema,
  calledQuerySchema,
  flowDetailSchema,
  restoreSchema,
  savedSchema,
  saveSchema,
  versionListSchema,
  versionNumberSchema,
  versionSchema,
} from '@signalbox/contracts/flows';
import { guaranteeReportSchema } from '@signalbox/contracts/guarantees';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { checkFlow, restoredOver } from '@signalbox/graph';
import { z } from 'zod';
import { personOf } from '../../platform/access/caller.ts';
import { visibleFlows } from '../../platform/access/visible-flows.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams } from '../../platform/http/params.ts';
import { refuseErrors } from './checks.ts';
import type { FlowDeps } from './deps.ts';
import { holdDraft, writeDraft } from './drafts.ts';
import { guaranteeReport } from './guarantees/report.ts';
import { LiveFlows } from './live-flows.ts';
import { summaryOf, versionSummaryOf } from './summary.ts';
import { DRAFT_CHANGED, FLOW_SAVED } from './topics.ts';
import { addVersion, holdForVersion } from './versions.ts';

const params = idParams.extend({ number: z.coerce.number().pipe(versionNumberSchema) });

export function versionRoutes(app: App, deps: FlowDeps): void {
  readRoutes(app, deps);
  writeRoutes(app, deps);
}

function readRoutes(app: App, deps: FlowDeps): void {
  const { db, flows } = deps;
  const config = { access: 'tester' } as const;

  app.get(
    '/api/flows/:id/versions',
    { config, schema: { params: idParams, response: { 200: versionListSchema } } },
    async (request) => {
      const flow = db.flow.findUnique({ where: request.params });
      const rows = (await flow.versions({ omit: { document: true }, orderBy: { number: 'desc' } })) ?? notFound('flow');
      return { versions: rows.map(versionSummaryOf) };
    },
  );

  app.get(
    '/api/flows/:id/versions/:number',
    { config, schema: { params, response: { 200: versionSchema } } },
    async (request) => {
      const { id: flowId, number } = request.params;
      const row =
        (await db.flowVersion.findUnique({ where: { flowId_number: { flowId, number } } })) ?? notFound('version');
      return { ...versionSummaryOf(row), document: JSON.parse(row.document) };
    },
  );

  app.get(
    '/api/flows/:id/versions/:number/guarantees',
    { config, schema: { params, response: { 200: guaranteeReportSchema } } },
    async (request) => {
      const version = await flows.version(request.params.id, request.params.number);
      return guaranteeReport(deps, personOf(request), version, await LiveFlows.read(db));
    },
  );

  app.post(
    '/api/flows/called',
    { config, schema: { body: calledQuerySchema, response: { 200: calledFlowsSchema } } },
    async (request) => {
      const called = [...(await flows.reachedFrom(request.body.slugs, visibleFlows(personOf(request)))).values()];
      return {
        flows: called.map(({ flowId, slug, number, document }) => ({ id: flowId, slug, version: number, document })),
      };
    },
  );
}

function writeRoutes(app: App, { db, flows, pubsub }: FlowDeps): void {
  const config = { access: 'developer' } as const;

  app.post(
    '/api/flows/:id/versions',
    {
      config,
      bodyLimit: SERVER_LIMITS.flowRequestBytes,
      schema: { params: idParams, body: saveSchema, response: { 200: savedSchema } },
    },
    async (request) => {
      const actor = personOf(request);
      const { id } = request.params;
      const document = checkFlow(request.body.document);
      refuseErrors(document, 'saved');
      const { flow, version, isNew } = await db.$transaction(async (tx) => {
        const { revision } = request.body;
        const row = await (revision === undefined
          ? holdForVersion(tx, id, actor, document)
          : writeDraft(tx, { id, revision, by: actor }, document));
        const saved = await addVersion(tx, row, document, actor.name, request.body.note);
        const isNew = saved.version.number !== row.latestVersion;
        const details = { version: saved.version.number };
        if (isNew) await recordAudit(tx, { actor, action: 'flow.saved', subject: row.name, subjectId: id, details });
        return { ...saved, isNew };
      });
      pubsub.publish(DRAFT_CHANGED, { flowId: id });
      const by = { id: actor.id, name: actor.name };
      if (isNew) pubsub.publish(FLOW_SAVED, { flowId: id, by, version: version.number });
      return { flow, version };
    },
  );

  app.post(
    '/api/flows/:id/versions/:number/restore',
    { config, schema: { params, body: restoreSchema, response: { 200: flowDetailSchema } } },
    async (request) => {
      const actor = personOf(request);
      const { id, number } = request.params;
      const version = await flows.version(id, number);
      const restored = await db.$transaction(async (tx) => {
        const draft = await holdDraft(tx, id);
        const document = request.body.isMade ? draft : checkFlow(restoredOver(draft, version.document));
        const row = await writeDraft(tx, { id, revision: request.body.revision, by: actor }, document);
        await recordAudit(tx, {
          actor,
          action: 'flow.restored',
          subject: row.name,
          subjectId: id,
          details: { version: number },
        });
        return { ...summaryOf(row), draft: document };
      });
      pubsub.publish(DRAFT_CHANGED, { flowId: id });
      return restored;
    },
  );
}
