import { whatsAppProblem } from '@signalbox/providers/tools/whatsapp-errors';
import { z } from 'zod';
import { storable } from '../../platform/database/storable.ts';

export interface IncomingMessage {
  id: string;
  sender: { userId?: string; phone?: string; name?: string };
  sentAt: Date;
  text: string;
}

export interface DeliveryStatus {
  messageId: string;
  /** Null if it was delivered. */
  error: string | null;
}

const id = z.string().min(1).max(500).transform(storable);
const text = z.string().transform(storable).optional().catch(undefined);
/** Meta adds kinds and fields all the time, and one odd item must not cost the rest of its batch. */
const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z
    .array(z.unknown())
    .catch([])
    .transform((items) => items.flatMap((each) => item.safeParse(each).data ?? []));
const part = <Shape extends z.ZodRawShape>(shape: Shape) => z.object(shape).optional().catch(undefined);
const media = part({ caption: text, filename: text });

const messageSchema = z.object({
  id,
  type: z.string(),
  timestamp: z.coerce.number().min(0).max(1e11),
  // Someone who has a username may keep their number to themselves.
  from: id.optional().catch(undefined),
  from_user_id: id.optional().catch(undefined),
  group_id: text,
  text: part({ body: text }),
  button: part({ text }),
  interactive: part({
    button_reply: part({ title: text }),
    list_reply: part({ title: text }),
    nfm_reply: part({ response_json: text }),
  }),
  location: part({ latitude: z.coerce.number(), longitude: z.coerce.number(), name: text, address: text }),
  contacts: listOf(z.object({ name: part({ formatted_name: text }), phones: listOf(z.object({ phone: text })) })),
  order: part({ text }),
  image: media,
  video: media,
  document: media,
});
type Message = z.infer<typeof messageSchema>;

const statusSchema = z.object({
  id,
  status: z.string(),
  errors: listOf(z.looseObject({ code: z.number(), title: text })),
});

const valueSchema = z.object({
  metadata: z.object({ phone_number_id: z.string() }),
  contacts: listOf(z.object({ wa_id: text, user_id: text, profile: part({ name: text }) })),
  messages: listOf(messageSchema),
  statuses: listOf(statusSchema),
});

const notificationSchema = z.object({
  object: z.literal('whatsapp_business_account'),
  entry: listOf(z.object({ changes: listOf(z.object({ field: z.literal('messages'), value: valueSchema })) })),
});

/** These are no turn in a conversation. */
const UNSPOKEN = ['reaction', 'system', 'request_welcome', 'edit', 'revoke'];
const DELIVERED = ['delivered', 'read', 'played'];

/** What one of Meta's calls says of this business number. An app may have others. */
export function readNotification(
  body: unknown,
  phoneNumberId: string,
): { messages: IncomingMessage[]; statuses: DeliveryStatus[] } {
  const values = (notificationSchema.safeParse(body).data?.entry ?? [])
    .flatMap(({ changes }) => changes.map(({ value }) => value))
    .filter(({ metadata }) => metadata.phone_number_id === phoneNumberId);
  return {
    messages: values.flatMap(({ messages, contacts }) => messages.flatMap((each) => incomingOf(each, contacts) ?? [])),
    statuses: values.flatMap(({ statuses }) => statuses.flatMap((each) => deliveryOf(each) ?? [])),
  };
}

function incomingOf(message: Message, contacts: z.infer<typeof valueSchema>['contacts']): IncomingMessage | undefined {
  const { id, from, from_user_id: userId, timestamp, type } = message;
  if (!(from || userId) || message.group_id || UNSPOKEN.includes(type)) return undefined;
  const contact = contacts.find((each) => (userId && each.user_id === userId) || (from && each.wa_id === from));
  const sender = { userId, phone: from && `+${from.replace(/^\+/, '')}`, name: contact?.profile?.name };
  const said = textOf(message)?.trim() || '[Sent something that cannot be read here]';
  return { id, sender, sentAt: new Date(timestamp * 1000), text: said };
}

/** A chat takes text, so anything else is described, and the flow can say what it needs instead. */
function textOf(message: Message): string | undefined {
  const { interactive, location, document } = message;
  switch (message.type) {
    case 'text':
      return message.text?.body;
    case 'button':
      return message.button?.text;
    case 'interactive':
      return (
        interactive?.button_reply?.title ?? interactive?.list_reply?.title ?? interactive?.nfm_reply?.response_json
      );
    case 'location':
      return sent('a location', [location?.name, location?.address, location?.latitude, location?.longitude]);
    case 'contacts':
      return sent(
        'a contact',
        message.contacts.flatMap(({ name, phones }) => [name?.formatted_name, ...phones.map(({ phone }) => phone)]),
      );
    case 'image':
      return sent('an image', [], message.image?.caption);
    case 'video':
      return sent('a video', [], message.video?.caption);
    case 'document':
      return sent('a document', [document?.filename], document?.caption);
    case 'order':
      return sent('an order', [], message.order?.text);
    case 'audio':
      return sent('a voice message or other audio');
    case 'sticker':
      return sent('a sticker');
    default:
      return undefined;
  }
}

function sent(what: string, facts: (string | number | undefined)[] = [], caption = ''): string {
  const known = facts.filter((fact) => fact !== undefined).join(', ');
  return `[Sent ${what}${known && `: ${known}`}] ${caption}`;
}

function deliveryOf({ id, status, errors: [error] }: z.infer<typeof statusSchema>): DeliveryStatus | undefined {
  if (DELIVERED.includes(status)) return { messageId: id, error: null };
  if (status !== 'failed') return undefined;
  const problem = error && whatsAppProblem({ body: { error: { message: error.title ?? '', ...error } } as never });
  return { messageId: id, error: storable(problem?.message ?? 'WhatsApp gave no reason.') };
}
