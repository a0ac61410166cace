import { type Json, type JsonObject, type PathKey, textOf } from '@signalbox/conditions';
import type { GivenRequest } from '../document/script.ts';
import { type Step, WEBHOOK_METHODS, type WebhookMethod } from '../document/steps.ts';
import type { FlowShape } from '../shape/shape.ts';
import type { ValueShape } from '../steps/definition.ts';
import { triggerKindOf } from '../steps/triggers.ts';
import { declaredAt } from './items.ts';
import type { ReadPoint } from './read-point.ts';

/** The call that started a run at a webhook, as `request` reads it. */
export type WebhookRequest = { method: WebhookMethod; query: Record<string, string>; headers: Record<string, string> };

export const REQUEST_SHAPE: ValueShape = {
  type: 'object',
  fields: {
    method: { type: 'text', required: true, options: [...WEBHOOK_METHODS], description: 'The HTTP method of the call' },
    query: { type: 'object', required: true, description: 'The parameters after the ? in its address, as text' },
    headers: { type: 'object', required: true, description: 'Its headers, by their names in lower case' },
  },
};

/** What is known of the value at `keys` inside a request. */
export function requestShapeAt(keys: PathKey[]): ValueShape {
  return isRequestEntry(keys) && keys.length === 2 ? { type: 'text' } : declaredAt(REQUEST_SHAPE, keys);
}

/** Whether `keys` lead to one query parameter or header, or into it. */
export function isRequestEntry([part, name]: PathKey[]): boolean {
  return (part === 'query' || part === 'headers') && typeof name === 'string';
}

const CREDENTIALS = {
  headers: [
    /authoriz|authentic|cookie|signature|secret|token|passw|credential|hmac|jwt|assertion|oidc|principal|apikey/,
    /(^|[-_])(auth|sig|session|(?<!idempotency-)key)($|[-_])/,
    // A proxy repeats the whole address in these.
    /(original|forwarded|rewrite)-(ur[il]|path)$/,
  ],
  // A name such as `key` or `pageToken` is mostly data here.
  query: [
    /secret|passw|signature|api[-_]?key|^(token|auth|authorization|sig|hmac|jwt)$|(access|auth|verify|api|id|refresh)[-_]?token/,
  ],
};

/** Whether a header or query parameter of that name is kept from flows, and so from their runs' logs. */
export function isCredentialName(part: 'headers' | 'query', name: string): boolean {
  return CREDENTIALS[part].some((pattern) => pattern.test(name.toLowerCase()));
}

/** A whole request from the parts given: all text, with no credential. */
export function requestFrom({ method = 'POST', query = {}, headers = {} }: GivenRequest = {}): WebhookRequest {
  const kept = (part: 'headers' | 'query', entries: JsonObject, spell: (name: string) => string) =>
    Object.fromEntries(
      Object.entries(entries).flatMap(([name, value]: [string, Json]) =>
        isCredentialName(part, name) ? [] : [[spell(name), textOf(value)]],
      ),
    );
  return {
    method,
    query: kept('query', query, (name) => name),
    headers: kept('headers', headers, (name) => name.toLowerCase()),
  };
}

/** What `request` is in a flow that starts there. At a webhook that nobody called, it is a bare POST. */
export function requestAt(start: Step | undefined, given?: WebhookRequest): WebhookRequest | undefined {
  return triggerKindOf(start) === 'webhook' ? (given ?? requestFrom()) : undefined;
}

/** Whether a run that a webhook starts can come there. A step that isn't connected yet may come after any trigger. */
export function hasRequestAt(shape: FlowShape, { node, moment }: ReadPoint): boolean {
  const webhooks = shape.starts.filter(({ step }) => triggerKindOf(step) === 'webhook');
  return webhooks.some(
    (start) => start === node || moment === 'ended' || !node.reachable || shape.isUpstream(start, node),
  );
}
