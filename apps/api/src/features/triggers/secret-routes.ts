import {
  newSigningSecretSchema,
  newWebhookSecretSchema,
  type SignatureScheme,
  secretPlaceSchema,
  signingSecretSetSchema,
  type WebhookGuard,
  webhookGuardSchema,
  webhookPath,
  webhookSecretSchema,
  webhookStepSchema,
} from '@signalbox/contracts/triggers';
import type { FastifyRequest } from 'fastify';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { newToken } from '../../platform/secrets/tokens.ts';
import type { TriggerDeps } from './deps.ts';

const SECRET_PREFIX = 'sbw_';
const BASE64 = /^(whsec_)?[A-Za-z\d+/]{16,}={0,2}$/;

interface Guard {
  hash: string | null;
  signature: SignatureScheme | null;
  signingSecret: string | null;
  inAddress?: boolean;
}

/** A webhook has one way in at a time, so setting either ends the one before. */
export function secretRoutes(app: App, { db, secrets }: TriggerDeps): void {
  const setGuard = (request: FastifyRequest<{ Params: { id: string } }>, step: string, guard: Guard): Promise<void> =>
    db.$transaction(async (tx) => {
      const actor = personOf(request);
      const { id, name, locked } =
        (await tx.flow.findUnique({ where: { id: request.params.id }, omit: { draft: true } })) ?? notFound('flow');
      if (locked && actor.role !== 'admin') {
        throw new ApiError(403, 'An admin has locked this flow, so only an admin can change its secrets.');
      }
      const webhook = { flowId: id, step };
      await tx.webhookSecret.upsert({
        where: { flowId_step: webhook },
        create: { ...webhook, ...guard },
        update: guard,
      });
      const details = { step, ...(guard.signature && { signature: guard.signature }) };
      await recordAudit(tx, { actor, action: 'webhook-secret.created', subject: name, subjectId: id, details });
    });

  const guardOf = async (flowId: string, step: string): Promise<WebhookGuard> => {
    const row = await db.webhookSecret.findUnique({ where: { flowId_step: { flowId, step } } });
    const signature = (row?.signature ?? null) as SignatureScheme | null;
    return { hasSecret: row !== null, signature, inAddress: row?.inAddress ?? false };
  };

  app.get(
    '/api/flows/:id/webhook-secret',
    {
      config: { access: 'tester' },
      schema: { params, querystring: webhookStepSchema, response: { 200: webhookGuardSchema } },
    },
    ({ params, query }) => guardOf(params.id, query.step),
  );

  app.put(
    '/api/flows/:id/webhook-secret',
    {
      config: { access: 'developer' },
      schema: { params, body: secretPlaceSchema, response: { 200: webhookGuardSchema } },
    },
    async ({ params: { id: flowId }, body: { step, inAddress } }) => {
      await db.webhookSecret.updateMany({ where: { flowId, step }, data: { inAddress } });
      return guardOf(flowId, step);
    },
  );

  app.post(
    '/api/flows/:id/webhook-secret',
    {
      config: { access: 'developer' },
      schema: { params, body: newWebhookSecretSchema, response: { 200: webhookSecretSchema } },
    },
    async (request) => {
      const { token, hash } = newToken(SECRET_PREFIX);
      const { step, inAddress } = request.body;
      await setGuard(request, step, { hash, signature: null, signingSecret: null, inAddress });
      return { path: webhookPath(request.params.id, step), secret: token };
    },
  );

  app.put(
    '/api/flows/:id/signing-secret',
    {
      config: { access: 'developer' },
      schema: { params, body: newSigningSecretSchema, response: { 200: signingSecretSetSchema } },
    },
    async (request) => {
      const { step, signature, secret } = request.body;
      if (signature === 'stripe' && !secret.startsWith('whsec_'))
        throw new ApiError(400, "Stripe's signing secret starts with whsec_. It is not an API key.", {
          field: 'secret',
        });
      if (signature === 'standard' && !BASE64.test(secret))
        throw new ApiError(400, 'A Standard Webhooks secret is whsec_ and then base64.', { field: 'secret' });
      const verify = signature === 'meta' ? newToken(SECRET_PREFIX) : undefined;
      await setGuard(request, step, { hash: verify?.hash ?? null, signature, signingSecret: secrets.seal(secret) });
      return { path: webhookPath(request.params.id, step), verifyToken: verify?.token ?? null };
    },
  );
}
