import { type Json, type JsonObject, textOf } from '@signalbox/conditions';
import { z } from 'zod';
import { CALL_LIMITS } from '../limits.ts';
import { guardedDispatcher, type Network } from '../network/connections.ts';
import { type HttpRequest, request } from '../network/request.ts';
import { CallProblem, problemOfReply, TOOLS_PAGE } from '../problem.ts';
import { contained } from './contained.ts';
import { inputSchemaOf, printable, readArguments, type Tool } from './tool.ts';
import { whatsAppProblem } from './whatsapp-errors.ts';

export interface WhatsAppAccount {
  /** The Graph API with its version. */
  baseUrl: string;
  phoneNumberId: string;
  accessToken: string;
}

export const TEXT_CHARACTERS = 4096;
/** Meta's business-scoped id, which is all that is known of someone who keeps their number to themselves. */
const USER_ID = /^[A-Z]{2}\.(ENT\.)?[A-Za-z\d]{1,128}$/;

const argsSchema = z.object({
  to: printable.meta({ title: 'To', description: 'A phone number with its country code, such as +15550100.' }),
  text: printable.optional().meta({
    title: 'Text',
    description: 'Delivered only within 24 hours of their last message to you.',
  }),
  template: z.string().optional().meta({ title: 'Template', description: 'An approved template, in place of text.' }),
  language: z.string().default('en_US').meta({ title: 'Template language' }),
  parameters: z
    .union([z.array(printable), z.record(z.string(), printable)])
    .optional()
    .meta({
      title: 'Template parameters',
      description: 'For its body: a list in order, or an object if they have names.',
    }),
});
const inputSchema = { ...inputSchemaOf(argsSchema), anyOf: [{ required: ['text'] }, { required: ['template'] }] };

const sentSchema = z.object({
  messages: z.tuple([z.object({ id: z.string(), message_status: z.string().default('accepted') })], z.unknown()),
});

interface WhatsAppSetup {
  network: Network;
  findAccount(): Promise<WhatsAppAccount | undefined>;
}

export function whatsAppTool({ network, findAccount }: WhatsAppSetup): Tool {
  return {
    name: 'whatsapp',
    title: 'WhatsApp message',
    description: 'Sends a WhatsApp message: either text or a template.',
    inputSchema,
    // The Cloud API takes no idempotency key, so a second request is a second message.
    isSafeToRepeat: () => false,
    async call(args, { signal, delivery }) {
      const account = await findAccount();
      if (!account) throw new CallProblem('WhatsApp is not connected. Set it up on the Tools page.', TOOLS_PAGE);
      const body = JSON.stringify(messageOf(readArguments(argsSchema, args)));
      const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body, signal, delivery };
      const sent = sentSchema.safeParse(await callGraph(account, network, '/messages', init));
      if (!sent.success) throw new CallProblem('WhatsApp gave no message id, so the message may not have been sent.');
      const [{ id, message_status }] = sent.data.messages;
      return { messageId: id, status: message_status };
    },
  };
}

/** Checks the account without sending anything, and gives its name and number. */
export async function describeWhatsAppAccount(account: WhatsAppAccount, network: Network): Promise<string> {
  const reply = await callGraph(account, network, '?fields=verified_name,display_phone_number', { method: 'GET' });
  const number = z.object({ verified_name: z.string(), display_phone_number: z.string() }).safeParse(reply).data;
  if (!number) throw new CallProblem("That id is not a WhatsApp phone number's.", TOOLS_PAGE);
  return `${number.verified_name} (${number.display_phone_number})`;
}

function messageOf({ to, text, template, language, parameters = [] }: z.infer<typeof argsSchema>): JsonObject {
  const envelope = { messaging_product: 'whatsapp', recipient_type: 'individual', ...recipientOf(to) };
  if (template && !text) {
    const filled = {
      name: template,
      language: { policy: 'deterministic', code: language },
      components: componentsOf(parameters),
    };
    return { ...envelope, type: 'template', template: filled };
  }
  if (template || !text?.trim()) throw new CallProblem('A WhatsApp message needs either text or a template.');
  if ([...text].length > TEXT_CHARACTERS) {
    throw new CallProblem(`WhatsApp takes at most ${TEXT_CHARACTERS} characters in a message. Shorten the text.`);
  }
  return { ...envelope, type: 'text', text: { body: text } };
}

function recipientOf(to: string): JsonObject {
  if (USER_ID.test(to)) return { recipient: to };
  if (!/^\+?[\d\s().-]{5,}$/.test(to)) throw new CallProblem(`"${to}" is not a phone number.`);
  if (/^\D*0|\(0\)/.test(to))
    throw new CallProblem(`"${to}" must start with its country code, such as +44, and have no 0 after it.`);
  // Without the plus sign, WhatsApp puts the sender's own country code in front.
  return { to: `+${to.replace(/\D/g, '')}` };
}

/** A template's placeholders are either numbered or named, and Meta wants the parameters in the same form. */
function componentsOf(values: string[] | Record<string, string>): JsonObject[] {
  const parameters: JsonObject[] = Array.isArray(values)
    ? values.map((text) => ({ type: 'text', text }))
    : Object.entries(values).map(([name, text]) => ({ type: 'text', parameter_name: name, text }));
  return parameters.length > 0 ? [{ type: 'body', parameters }] : [];
}

function callGraph(
  account: WhatsAppAccount,
  network: Network,
  path: string,
  init: Omit<HttpRequest, 'url' | 'seconds'>,
): Promise<Json> {
  const url = new URL(`${account.baseUrl.replace(/\/$/, '')}/${encodeURIComponent(account.phoneNumberId)}${path}`);
  const dispatcher = guardedDispatcher(network, {
    origin: url.origin,
    headers: { authorization: `Bearer ${account.accessToken}` },
  });
  return contained([account.accessToken], async () => {
    const reply = await request(dispatcher, { ...init, url, seconds: CALL_LIMITS.toolSeconds });
    if (reply.status < 400) return reply.body;
    throw whatsAppProblem(reply) ?? problemOfReply(`WhatsApp answered ${reply.status}: ${textOf(reply.body)}`, reply);
  });
}
