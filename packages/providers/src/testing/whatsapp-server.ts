import type { JsonObject } from '@signalbox/conditions';
import type { WhatsAppAccount } from '../tools/whatsapp.ts';
import { type HttpAnswer, type LocalServer, startHttpServer } from './http-server.ts';

export interface WhatsAppMessage {
  to?: string;
  recipient?: string;
  text?: { body: string };
  template?: JsonObject;
}

interface GraphError {
  code: number;
  details: string;
}

/** The two Cloud API routes that Signalbox uses. `refuse` may answer a message with one of the API's errors. */
export async function startWhatsAppServer(
  refuse: (message: WhatsAppMessage) => GraphError | undefined | Promise<GraphError | undefined> = () => undefined,
): Promise<LocalServer & { account: WhatsAppAccount; messages: WhatsAppMessage[] }> {
  const phoneNumberId = '106540000000001';
  const accessToken = 'test-whatsapp-access-token';
  const messages: WhatsAppMessage[] = [];
  const server = await startHttpServer(async ({ method, path, headers, body }) => {
    if (headers.authorization !== `Bearer ${accessToken}`) return failure({ code: 190, details: 'Invalid token' }, 401);
    const route = `${method} ${path.replace(/\?.*/, '')}`;
    if (route === `GET /v24.0/${phoneNumberId}`) {
      return { body: { id: phoneNumberId, verified_name: 'Test Hotel', display_phone_number: '+1 555-0100' } };
    }
    if (route !== `POST /v24.0/${phoneNumberId}/messages`)
      return failure({ code: 100, details: 'Unsupported request' });
    const message = JSON.parse(body);
    if (message.messaging_product !== 'whatsapp' || !(message.to ?? message.recipient) || !message[message.type]) {
      return failure({ code: 100, details: 'A required parameter is missing' });
    }
    const error = await refuse(message);
    if (error) return failure(error);
    messages.push(message);
    const { to, recipient } = message;
    const contacts = [to ? { input: to, wa_id: to.replace('+', '') } : { input: recipient, user_id: recipient }];
    return { body: { messaging_product: 'whatsapp', contacts, messages: [{ id: `wamid.${messages.length}` }] } };
  });
  return { ...server, account: { baseUrl: `${server.url}/v24.0`, phoneNumberId, accessToken }, messages };
}

function failure({ code, details }: GraphError, status = 400): HttpAnswer {
  const error_data = { messaging_product: 'whatsapp', details };
  return { status, body: { error: { message: `(#${code})`, type: 'OAuthException', code, error_data } } };
}

/** What Meta posts to a webhook. `value` has the `messages` and `contacts`, or the `statuses`. */
export function notificationOf(phoneNumberId: string, value: object): object {
  const metadata = { display_phone_number: '15550100', phone_number_id: phoneNumberId };
  const changes = [{ field: 'messages', value: { messaging_product: 'whatsapp', metadata, ...value } }];
  return { object: 'whatsapp_business_account', entry: [{ id: '102290000000001', changes }] };
}
