import {
  API_LIMITS,
  addApiSchema,
  apiOutlineSchema,
  importedApiSchema,
  readApiSchema,
  type SaveApi,
  saveApiSchema,
} from '@signalbox/contracts/apis';
import { slugParamsSchema } from '@signalbox/contracts/tools';
import { isHostListed } from '@signalbox/providers/network/addresses';
import type { Operation } from '@signalbox/providers/openapi/operation';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import type { ToolDeps } from '../tools/deps.ts';
import { forgetOutcomesOf } from '../tools/outcomes.ts';
import { claimSlug } from '../tools/slugs.ts';
import { chosenOperations, openDocument } from './open-document.ts';

/** A document sent as a JSON string may double in size by escaping. */
const bodyLimit = 2 * API_LIMITS.documentBytes;

/** Web APIs whose operations are tools. Reading a document stores nothing, so importing reads it again. */
export function apiRoutes(app: App, deps: ToolDeps): void {
  const { db } = deps;
  const config = { access: 'admin' } as const;
  const params = slugParamsSchema;

  app.get('/api/tools/apis', { config, schema: { response: { 200: importedApiSchema.array() } } }, async () => {
    const include = { operations: { select: { name: true }, orderBy: { name: 'asc' } } } as const;
    const apis = await db.importedApi.findMany({ include, orderBy: { slug: 'asc' } });
    return apis.map((api) => ({ ...api, operations: api.operations.map(({ name }) => name) }));
  });

  app.post(
    '/api/tools/apis/read',
    { config, bodyLimit, schema: { body: readApiSchema, response: { 200: apiOutlineSchema } } },
    (request) => openDocument(deps, request.body.document),
  );

  app.post('/api/tools/apis', { config, bodyLimit, schema: { body: addApiSchema } }, async (request, reply) => {
    const { slug, document, operations: names, ...settings } = request.body;
    const operations = chosenOperations(await openDocument(deps, document), names);
    await db.$transaction(async (tx) => {
      await claimSlug(tx, slug);
      await tx.importedApi.create({ data: { slug, ...settings, documentUrl: document.url } });
      await replaceOperations(tx, slug, operations);
      await checkCredential(tx, slug, settings);
      await forgetOutcomesOf(tx, slug);
      await recordAudit(tx, { actor: personOf(request), action: 'api.imported', ...recordOf(slug, request.body) });
    });
    return reply.status(204).send();
  });

  app.put(
    '/api/tools/apis/:slug',
    { config, bodyLimit, schema: { params, body: saveApiSchema } },
    async (request, reply) => {
      const { slug } = request.params;
      const { document, operations: names = [], ...settings } = request.body;
      if ((await db.importedApi.count({ where: { slug } })) === 0) notFound('API');
      const operations = document && chosenOperations(await openDocument(deps, document), names);
      await db.$transaction(async (tx) => {
        await tx.importedApi.update({
          where: { slug },
          data: { ...settings, ...(document && { documentUrl: document.url ?? null }) },
        });
        if (operations) await replaceOperations(tx, slug, operations);
        await checkCredential(tx, slug, settings);
        await forgetOutcomesOf(tx, slug);
        await recordAudit(tx, { actor: personOf(request), action: 'api.changed', ...recordOf(slug, request.body) });
      });
      return reply.status(204).send();
    },
  );

  app.delete('/api/tools/apis/:slug', { config, schema: { params } }, async (request, reply) => {
    await db.$transaction(async (tx) => {
      const { slug, name } = await tx.importedApi.delete({ where: request.params });
      await forgetOutcomesOf(tx, slug);
      await recordAudit(tx, { actor: personOf(request), action: 'api.removed', subject: name, subjectId: slug });
    });
    return reply.status(204).send();
  });
}

function recordOf(slug: string, { name, baseUrl, credential, operations }: SaveApi) {
  const details = { host: new URL(baseUrl).host, credential, ...(operations && { operations: operations.length }) };
  return { subject: name, subjectId: slug, details };
}

/** An admin's word on repeating stays with an operation for as long as it is the same request. */
async function replaceOperations(tx: Transaction, apiSlug: string, operations: Operation[]): Promise<void> {
  const keyOf = ({ name, method, path }: Operation): string => `${name} ${method} ${path}`;
  const marked = await tx.importedOperation.findMany({ where: { apiSlug, safeToRepeat: { not: null } } });
  const marks = new Map(marked.map((row) => [keyOf(JSON.parse(row.definition)), row.safeToRepeat]));
  await tx.importedOperation.deleteMany({ where: { apiSlug } });
  await tx.importedOperation.createMany({
    data: operations.map((operation) => ({
      apiSlug,
      name: operation.name,
      definition: JSON.stringify(operation),
      safeToRepeat: marks.get(keyOf(operation)),
    })),
  });
}

/** Each call checks this too. Here it is said before a run finds out. */
async function checkCredential(
  tx: Transaction,
  apiSlug: string,
  { credential: name, baseUrl }: SaveApi,
): Promise<void> {
  if (name === null) return;
  const field = 'credential';
  const credential = await tx.credential.findUnique({ where: { name }, select: { host: true } });
  if (!credential) throw new ApiError(400, `There is no credential "${name}".`, { field });
  for (const row of await tx.importedOperation.findMany({ where: { apiSlug } })) {
    const { server }: Operation = JSON.parse(row.definition);
    const url = URL.parse(server ?? baseUrl);
    if (!url || isHostListed(url, [credential.host])) continue;
    const own = server ? ` ${row.name} has a server of its own: import it apart, with a credential for that.` : '';
    throw new ApiError(400, `"${name}" is for ${credential.host}, and is not sent to ${url.host}.${own}`, { field });
  }
}
