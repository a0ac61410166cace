import {
  draftSchema,
  exportQuerySchema,
  type FlowDetail,
  type FlowSummary,
  flowDetailSchema,
  flowListSchema,
  flowSummarySchema,
  importSchema,
  newFlowSchema,
  renameSchema,
  testsSchema,
} from '@signalbox/contracts/flows';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { checkFlow, type Flow, readFlow, writeFlow } from '@signalbox/graph';
import type { FastifyRequest } from 'fastify';
import { callerOf, personOf } from '../../platform/access/caller.ts';
import { visibleFlows } from '../../platform/access/visible-flows.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { asDownload } from '../../platform/http/download.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { addExampleBaseFor } from '../knowledge/example-base.ts';
import type { FlowDeps } from './deps.ts';
import { amendDraft, createFlow, type Placing, writeDraft } from './drafts.ts';
import { importOver } from './import-over.ts';
import { slugFor, slugOfFile } from './slugs.ts';
import { type FlowRow, summaryOf, WITHOUT_DRAFT } from './summary.ts';
import { DRAFT_CHANGED } from './topics.ts';

const bodyLimit = SERVER_LIMITS.flowRequestBytes;
const testers = { access: 'tester' } as const;
const developers = { access: 'developer' } as const;

export function draftRoutes(app: App, deps: FlowDeps): void {
  readRoutes(app, deps);
  createRoutes(app, deps);
  editRoutes(app, deps);
}

function readRoutes(app: App, { db, flows }: FlowDeps): void {
  app.get(
    '/api/flows',
    {
      config: { access: ['tester', 'api-key'] },
      schema: { tags: ['Flows'], summary: 'List the flows', response: { 200: flowListSchema } },
    },
    async (request) => {
      const where = visibleFlows(callerOf(request));
      const rows = await db.flow.findMany({ where, omit: WITHOUT_DRAFT, orderBy: { updatedAt: 'desc' } });
      return { flows: rows.map(summaryOf) };
    },
  );

  app.get(
    '/api/flows/:id',
    { config: testers, schema: { params, response: { 200: flowDetailSchema } } },
    async (request) => {
      const row = (await db.flow.findUnique({ where: request.params })) ?? notFound('flow');
      return { ...summaryOf(row), draft: JSON.parse(row.draft) };
    },
  );

  app.get(
    '/api/flows/:id/export',
    { config: testers, schema: { params, querystring: exportQuerySchema } },
    async (request, reply) => {
      const { format, version } = request.query;
      const { id } = request.params;
      const { slug, document } = await (version ? flows.version(id, version) : flows.draft(id));
      return asDownload(reply, `${slug}.${format}`, `application/${format}`).send(writeFlow(document, format));
    },
  );
}

function createRoutes(app: App, { db, flows, pubsub }: FlowDeps): void {
  const response = { 201: flowDetailSchema };
  const create = async (request: FastifyRequest, draft: Flow, placing: Placing): Promise<FlowDetail> => {
    const actor = personOf(request);
    await addExampleBaseFor({ db, pubsub }, [draft], actor);
    return db.$transaction(async (tx) => {
      const row = await createFlow(tx, draft, actor, placing);
      await recordAudit(tx, { actor, action: 'flow.created', subject: row.name, subjectId: row.id });
      return { ...summaryOf(row), draft };
    });
  };

  app.post(
    '/api/flows',
    { config: developers, bodyLimit, schema: { body: newFlowSchema, response } },
    async (request, reply) => {
      const { document, folderId } = request.body;
      return reply.status(201).send(await create(request, checkFlow(document), { folderId }));
    },
  );

  app.post(
    '/api/flows/import',
    { config: developers, bodyLimit, schema: { body: importSchema, response: { ...response, 200: flowDetailSchema } } },
    async (request, reply) => {
      const { text, fileName = '', folderId, ifExists = 'copy', revision } = request.body;
      const draft = readFlow(text);
      const slug = slugFor(draft.name, slugOfFile(fileName));
      const updated =
        ifExists !== 'copy' &&
        (await importOver({ db, pubsub }, personOf(request), { slug, draft, ifExists, revision }));
      return updated || reply.status(201).send(await create(request, draft, { slug, folderId }));
    },
  );

  app.post('/api/flows/:id/duplicate', { config: developers, schema: { params, response } }, async (request, reply) => {
    const { document } = await flows.draft(request.params.id);
    const placing = await db.flow.findUniqueOrThrow({ where: request.params, select: { folderId: true, tags: true } });
    return reply.status(201).send(await create(request, { ...document, name: `${document.name} (copy)` }, placing));
  });
}

function editRoutes(app: App, { db, pubsub }: FlowDeps): void {
  const response = { 200: flowSummarySchema };
  const edit = async (write: (tx: Transaction) => Promise<FlowRow>): Promise<FlowSummary> => {
    const row = await db.$transaction(write);
    pubsub.publish(DRAFT_CHANGED, { flowId: row.id });
    return summaryOf(row);
  };

  app.put(
    '/api/flows/:id/draft',
    { config: developers, bodyLimit, schema: { params, body: draftSchema, response } },
    async (request) => {
      const write = { ...request.params, revision: request.body.revision, by: personOf(request) };
      const document = checkFlow(request.body.document);
      return edit((tx) => writeDraft(tx, write, document));
    },
  );

  app.put(
    '/api/flows/:id/tests',
    { config: testers, bodyLimit, schema: { params, body: testsSchema, response } },
    async (request) => {
      const { revision, tests } = request.body;
      const write = { ...request.params, revision, by: personOf(request) };
      return edit((tx) => amendDraft(tx, write, { tests }));
    },
  );

  app.put(
    '/api/flows/:id/name',
    { config: developers, schema: { params, body: renameSchema, response } },
    async (request) => {
      const write = { ...request.params, by: personOf(request) };
      return edit((tx) => amendDraft(tx, write, request.body));
    },
  );
}
