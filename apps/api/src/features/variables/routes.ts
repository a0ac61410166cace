import {
  newVariableSchema,
  saveVariableSchema,
  type Variable,
  variableListSchema,
  variableNameSchema,
  variableSchema,
} from '@signalbox/contracts/variables';
import { variablesReadBy } from '@signalbox/graph';
import { z } from 'zod';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Variable as Row } from '../../platform/database/generated/client.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { LiveFlows } from '../flows/live-flows.ts';
import type { VariableDeps } from './deps.ts';

export function variableRoutes(app: App, { db }: VariableDeps): void {
  const config = { access: 'admin' } as const;
  const params = z.object({ name: variableNameSchema });

  app.get(
    '/api/variables',
    { config: { access: 'tester' }, schema: { response: { 200: variableListSchema } } },
    async () => ({ variables: (await db.variable.findMany({ orderBy: { name: 'asc' } })).map(present) }),
  );

  app.post(
    '/api/variables',
    { config, schema: { body: newVariableSchema, response: { 201: variableSchema } } },
    async (request, reply) => {
      const actor = personOf(request);
      const { name, value, description } = request.body;
      const data = { name, value: JSON.stringify(value), description, updatedBy: actor.name };
      const row = await db.$transaction(async (tx) => {
        const [row] = await tx.variable.createManyAndReturn({ data, skipDuplicates: true });
        if (!row) throw new ApiError(409, `There is a variable ${name} already.`, { field: 'name' });
        await recordAudit(tx, { actor, action: 'variable.added', subject: name, details: { value } });
        return row;
      });
      return reply.status(201).send(present(row));
    },
  );

  app.put(
    '/api/variables/:name',
    { config, schema: { params, body: saveVariableSchema, response: { 200: variableSchema } } },
    (request) =>
      db.$transaction(async (tx) => {
        const actor = personOf(request);
        const where = request.params;
        const { value, description } = request.body;
        const before = present((await tx.variable.findUnique({ where })) ?? notFound('variable'));
        const data = { value: JSON.stringify(value), description, updatedBy: actor.name };
        const details = { from: before.value, to: value };
        await recordAudit(tx, { actor, action: 'variable.changed', subject: where.name, details });
        return present(await tx.variable.update({ where, data }));
      }),
  );

  app.delete('/api/variables/:name', { config, schema: { params } }, async (request, reply) => {
    await db.$transaction(async (tx) => {
      const { name, value } = present(await tx.variable.delete({ where: request.params }));
      await refuseWhileRead(tx, name);
      await recordAudit(tx, {
        actor: personOf(request),
        action: 'variable.deleted',
        subject: name,
        details: { value },
      });
    });
    return reply.status(204).send();
  });
}

/** It takes the lock that publishing takes, so no flow goes live between this check and the deletion. */
async function refuseWhileRead(tx: Transaction, name: string): Promise<void> {
  await LiveFlows.hold(tx);
  const published = await tx.$queryRaw<{ name: string; document: string }[]>`
    select name, document from flows join flow_versions on "flowId" = flows.id and number = "publishedVersion"
    where strpos(document, ${name}) > 0 order by name`;
  const reader = published.find(({ document }) => variablesReadBy(JSON.parse(document)).includes(name));
  if (!reader) return;
  const message = `The published flow "${reader.name}" reads ${name}. Publish a version that doesn't, or unpublish it, first.`;
  throw new ApiError(409, message, { code: 'in-use' });
}

function present({ value, updatedAt, ...row }: Row): Variable {
  return { ...row, value: JSON.parse(value), updatedAt: updatedAt.toISOString() };
}
