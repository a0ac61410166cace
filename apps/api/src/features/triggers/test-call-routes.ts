import { type TestCall, testCallSchema, webhookStepSchema } from '@signalbox/contracts/triggers';
import { WEBHOOK_METHODS } from '@signalbox/graph';
import type { FastifyRequest } from 'fastify';
import { personOf } from '../../platform/access/caller.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { newToken } from '../../platform/secrets/tokens.ts';
import { readRawBody } from '../../platform/webhooks/raw-body.ts';
import { bodyLimitOf, readContent } from './body/read-content.ts';
import type { TriggerDeps } from './deps.ts';
import { hear, LISTEN_MS, noteRefusal } from './test-calls.ts';
import { isLinkPreview, webhookRequestOf } from './webhook-request.ts';

const ADDRESS = '/api/test-calls';

/** Each person has their own wait at a webhook. It is in the database, so every tab and every server has it. */
export function listeningRoutes(app: App, { db }: TriggerDeps): void {
  const url = '/api/flows/:id/test-call';
  const config = { access: 'developer' } as const;
  const response = { 200: testCallSchema };
  const keyOf = (request: FastifyRequest<{ Params: { id: string } }>, step: string) => ({
    flowId: request.params.id,
    step,
    personId: personOf(request).id,
  });
  const standing = async (where: ReturnType<typeof keyOf>): Promise<TestCall> => {
    const row = await db.testCall.findFirst({ where: { ...where, expiresAt: { gt: new Date() } } });
    if (!row) return { status: 'idle' };
    if (row.heard) return { status: 'heard', call: JSON.parse(row.heard) };
    return {
      status: 'listening',
      path: `${ADDRESS}/${row.id}`,
      until: row.expiresAt.toISOString(),
      refusal: row.refusal,
    };
  };

  app.get(url, { config, schema: { params, querystring: webhookStepSchema, response } }, (request) =>
    standing(keyOf(request, request.query.step)),
  );

  app.post(url, { config, schema: { params, body: webhookStepSchema, response } }, async (request) => {
    const key = keyOf(request, request.body.step);
    if (!(await db.flow.count({ where: request.params }))) notFound('flow');
    const now = await standing(key);
    // A second tab joins the wait, so that an address that was copied goes on working.
    if (now.status === 'listening') return now;
    const wait = {
      id: newToken('sbt_').token,
      expiresAt: new Date(Date.now() + LISTEN_MS),
      heard: null,
      refusal: null,
    };
    await db.testCall.upsert({ where: { flowId_step_personId: key }, create: { ...key, ...wait }, update: wait });
    return standing(key);
  });

  app.delete(url, { config, schema: { params, querystring: webhookStepSchema, response } }, async (request) => {
    await db.testCall.deleteMany({ where: keyOf(request, request.query.step) });
    return { status: 'idle' } as const;
  });
}

/** The test address takes one call, needs no other secret, and starts no run. `app` must leave bodies unread. */
export function testAddressRoute(app: App, deps: TriggerDeps): void {
  const over = (): ApiError => new ApiError(404, 'Nobody is listening at this test address any longer.');
  app.route<{ Params: { id: string } }>({
    method: [...WEBHOOK_METHODS],
    url: `${ADDRESS}/:id`,
    config: { access: 'anyone', anyOrigin: true },
    async handler(request, reply) {
      const { id } = request.params;
      const listener = await deps.db.testCall.findFirst({ where: { id, heard: null, expiresAt: { gt: new Date() } } });
      if (!listener) throw over();
      if (request.method === 'HEAD' || isLinkPreview(request)) return reply.send();
      const { inputs } = (await deps.flows.draft(listener.flowId)).document;
      try {
        const body = await readRawBody(request, bodyLimitOf(request.headers, inputs));
        const content = await readContent(request.headers, body, inputs);
        if (await hear(deps, [listener], { content, inputs, request: webhookRequestOf(request, id) }))
          return { status: 'heard' };
      } catch (error) {
        await noteRefusal(deps, [listener], error);
        throw error;
      }
      throw over();
    },
  });
}
