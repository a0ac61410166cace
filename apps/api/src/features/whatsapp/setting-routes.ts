import {
  saveWhatsAppWebhookSchema,
  verifyTokenSchema,
  type WhatsAppWebhook,
  whatsAppWebhookSchema,
} from '@signalbox/contracts/whatsapp';
import { CannotRunError, startOf } from '@signalbox/engine';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { newToken } from '../../platform/secrets/tokens.ts';
import { readVariables } from '../../runtime/programs/variables.ts';
import { chatStartOf } from '../chat/conversation.ts';
import { savedWebhook, savedWhatsApp, webhookVerified } from '../tools/whatsapp-account.ts';
import type { WhatsAppDeps } from './deps.ts';
import { SENDER_DUE } from './topics.ts';
import { readUndelivered } from './undelivered.ts';
import { WEBHOOK_PATH } from './webhook-routes.ts';

const PATH = '/api/tools/whatsapp/webhook';
const FAILURES_SHOWN = 5;
const SAMPLE_INPUT = { from: '+15550100', name: 'Ada', message: 'Hello' };

export function settingRoutes(app: App, deps: WhatsAppDeps): void {
  const { db, secrets, pubsub } = deps;
  const config = { access: 'admin' } as const;

  app.get(PATH, { config, schema: { response: { 200: whatsAppWebhookSchema } } }, () => present(deps));

  app.put(PATH, { config, schema: { body: saveWhatsAppWebhookSchema } }, async (request, reply) => {
    const { appSecret, flowId } = request.body;
    const problem = flowId !== null && (await whyNoChat(deps, flowId));
    await db.$transaction(async (tx) => {
      if (!(await savedWhatsApp.read(tx))) throw new ApiError(409, 'Connect a WhatsApp account first.');
      const saved = await savedWebhook.read(tx);
      // The secret can be replaced while the flow is unpublished.
      if (problem && flowId !== saved?.flowId) throw new ApiError(422, problem, { field: 'flowId' });
      const sealedAppSecret = appSecret === undefined ? saved?.sealedAppSecret : secrets.seal(appSecret);
      if (!sealedAppSecret) throw new ApiError(400, 'Enter the app secret.', { field: 'appSecret' });
      await savedWebhook.write(tx, { verifyTokenHash: null, ...saved, sealedAppSecret, flowId });
      await tx.whatsAppSender.updateMany({ where: { problem: { not: null } }, data: { dueAt: new Date() } });
      const entry = { actor: personOf(request), subject: 'WhatsApp', details: { flowId } };
      await recordAudit(tx, { ...entry, action: 'whatsapp.webhook-saved' });
    });
    pubsub.publish(SENDER_DUE);
    return reply.status(204).send();
  });

  app.post(`${PATH}/verify-token`, { config, schema: { response: { 200: verifyTokenSchema } } }, async (request) => {
    const { token, hash } = newToken();
    await db.$transaction(async (tx) => {
      const saved = await savedWebhook.read(tx);
      if (!saved) throw new ApiError(409, 'Set up incoming messages first.');
      await savedWebhook.write(tx, { ...saved, verifyTokenHash: hash });
      await recordAudit(tx, { actor: personOf(request), action: 'whatsapp.verify-token-made', subject: 'WhatsApp' });
    });
    return { verifyToken: token };
  });

  app.delete(PATH, { config }, async (request, reply) => {
    await db.$transaction(async (tx) => {
      await savedWebhook.remove(tx);
      await webhookVerified.remove(tx);
      await recordAudit(tx, { actor: personOf(request), action: 'whatsapp.webhook-removed', subject: 'WhatsApp' });
    });
    return reply.status(204).send();
  });
}

async function present(deps: WhatsAppDeps): Promise<WhatsAppWebhook> {
  const { db } = deps;
  const saved = await savedWebhook.read(db);
  const url = deps.publicUrl() + WEBHOOK_PATH;
  const undelivered = await readUndelivered(db, undefined, FAILURES_SHOWN);
  if (!saved) return { url, setup: null, undelivered };
  const { flowId } = saved;
  const stuck = await db.whatsAppSender.findFirst({ where: { problem: { not: null } } });
  const problem = flowId && ((await whyNoChat(deps, flowId)) ?? stuck?.problem);
  const waiting = await db.whatsAppIncoming.count({ where: { text: { not: null } } });
  const isVerified = (await webhookVerified.read(db)) ?? false;
  return { url, setup: { flowId, isVerified, problem: problem || null, waiting }, undelivered };
}

/** A sender is never told why a chat can't start, so the admin is. */
async function whyNoChat({ db, flows, programs }: WhatsAppDeps, id: string): Promise<string | undefined> {
  const published = await flows.published({ id });
  if (!published) return `The flow ${(await db.flow.count({ where: { id } })) ? 'is not published' : 'is deleted'}.`;
  try {
    const { compiled } = await programs.of(published);
    startOf(compiled, { trigger: chatStartOf(published.document), input: SAMPLE_INPUT, env: await readVariables(db) });
    return undefined;
  } catch (error) {
    if (error instanceof ApiError) return error.message;
    if (!(error instanceof CannotRunError)) throw error;
    return `A chat from WhatsApp has only the inputs from, name and message. ${error.message}`;
  }
}
