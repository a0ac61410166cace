import { parseJson } from '@signalbox/conditions';
import { z } from 'zod';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { leaveBodiesUnread, readRawBody } from '../../platform/webhooks/raw-body.ts';
import { checkSignatureHeaders, verifySignature } from '../../platform/webhooks/signatures.ts';
import { savedWebhook, savedWhatsApp, webhookVerified } from '../tools/whatsapp-account.ts';
import type { WhatsAppDeps } from './deps.ts';
import { storeMessages, storeStatuses } from './inbox.ts';
import { readNotification } from './notifications.ts';
import { SENDER_DUE } from './topics.ts';

export const WEBHOOK_PATH = '/api/whatsapp/webhook';
/** Meta's own limit. */
const PAYLOAD_BYTES = 3 * 2 ** 20;

const handshakeSchema = z.object({
  'hub.mode': z.literal('subscribe'),
  'hub.verify_token': z.string(),
  'hub.challenge': z.string().regex(/^[\w-]{1,200}$/),
});

export function webhookRoutes(app: App, { db, secrets, pubsub }: WhatsAppDeps): void {
  leaveBodiesUnread(app);
  const noteVerified = async (): Promise<void> => {
    if (!(await webhookVerified.read(db))) await webhookVerified.write(db, true);
  };

  app.get(WEBHOOK_PATH, { config: { access: 'anyone' } }, async (request, reply) => {
    const handshake = handshakeSchema.safeParse(request.query).data;
    if (!handshake) throw new ApiError(400, "This address takes only Meta's handshake and its signed calls.");
    if ((await savedWebhook.read(db))?.verifyTokenHash !== hashOf(handshake['hub.verify_token'])) {
      throw new ApiError(403, 'This is not the verify token. Make a new one on the Tools page.');
    }
    await noteVerified();
    return reply.type('text/plain').send(handshake['hub.challenge']);
  });

  /** It answers once all is stored, and before any of it is acted on. Meta repeats a call that gets no 200. */
  app.post(WEBHOOK_PATH, { config: { access: 'anyone' } }, async (request, reply) => {
    const [webhook, account] = await Promise.all([savedWebhook.read(db), savedWhatsApp.read(db)]);
    if (!webhook || !account) throw new ApiError(404, 'Incoming WhatsApp messages are not set up.');
    const { headers } = request;
    checkSignatureHeaders('meta', headers);
    const body = await readRawBody(request, PAYLOAD_BYTES);
    verifySignature('meta', secrets.open(webhook.sealedAppSecret), { headers, body });
    await noteVerified();
    const { messages, statuses } = readNotification(parseJson(body.toString()), account.phoneNumberId);
    await storeStatuses(db, statuses);
    if (webhook.flowId !== null && messages.length > 0) {
      await storeMessages(db, messages);
      pubsub.publish(SENDER_DUE);
    }
    return reply.send();
  });
}
