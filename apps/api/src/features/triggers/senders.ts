import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isObject } from '@signalbox/conditions';
import type { SignatureScheme } from '@signalbox/contracts/triggers';
import type { Content } from './body/content.ts';
import { readJson } from './body/read-content.ts';

interface Delivery {
  headers: IncomingHttpHeaders;
  /** The members of its JSON object, or the fields of its form. */
  fields: Record<string, unknown>;
}

/** What a sender does beside signing. */
interface Sender {
  /** It may send its JSON as a form with the one field `payload`. */
  wrapsJson?: true;
  /** The field in which it sends a secret of its own, which no run's log may hold. */
  secretField?: string;
  /** The text to answer with, if the call only checks the address. */
  handshake?(delivery: Delivery): string | undefined;
  /** The same in each attempt to deliver one event. */
  id?(delivery: Delivery): unknown;
}

const SENDERS: Record<SignatureScheme, Sender> = {
  github: {
    wrapsJson: true,
    handshake: ({ headers }) => (headers['x-github-event'] === 'ping' ? 'pong' : undefined),
    id: ({ headers }) => headers['x-github-delivery'],
  },
  stripe: { id: ({ fields }) => fields.id },
  slack: {
    wrapsJson: true,
    secretField: 'token',
    handshake({ fields }) {
      if (fields.type === 'url_verification') return String(fields.challenge ?? '');
      return fields.ssl_check === '1' ? '' : undefined;
    },
    id: ({ fields }) => fields.event_id ?? fields.trigger_id,
  },
  // Its handshake is not signed, so `webhookCallers` answers it.
  meta: {},
  standard: { id: ({ headers }) => headers['webhook-id'] || headers['svix-id'] },
};

export interface SignedCall {
  content: Content;
  handshake?: string;
  /** The sender's id of the delivery or, where it gives none, a hash of the body. */
  deliveryId: string;
}

export function readSignedCall(
  scheme: SignatureScheme,
  headers: IncomingHttpHeaders,
  body: Buffer,
  sent: Content,
): SignedCall {
  const sender = SENDERS[scheme];
  const content = without(sender.secretField, sender.wrapsJson ? unwrapped(sent) : sent);
  const delivery = { headers, fields: fieldsOf(content) };
  const id = sender.id?.(delivery);
  const deliveryId = typeof id === 'string' && id ? id : createHash('sha256').update(body).digest('hex');
  return { content, handshake: sender.handshake?.(delivery), deliveryId };
}

function unwrapped(content: Content): Content {
  const [[name, value] = [], another] = content.is === 'form' ? content.entries : [];
  return name === 'payload' && typeof value === 'string' && !another ? { is: 'json', json: readJson(value) } : content;
}

function without(field: string | undefined, content: Content): Content {
  if (field === undefined) return content;
  if (content.is === 'form') return { is: 'form', entries: content.entries.filter(([name]) => name !== field) };
  if (content.is !== 'json' || !isObject(content.json)) return content;
  const { [field]: _, ...json } = content.json;
  return { is: 'json', json };
}

function fieldsOf(content: Content): Record<string, unknown> {
  if (content.is === 'form') return Object.fromEntries(content.entries);
  return content.is === 'json' && isObject(content.json) ? content.json : {};
}
