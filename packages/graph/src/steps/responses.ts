import { type Json, type JsonObject, showValue } from '@signalbox/conditions';
import type { Flow } from '../document/flow.ts';
import { FlowShape } from '../shape/shape.ts';
import { responds } from './facts.ts';

export const DEFAULT_STATUS = 200;

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

/** A response comes from the app's own origin, so these would act on the app, or on a proxy in front of it. */
const RESERVED_HEADER = new RegExp(
  `^(${[
    'set-cookie2?|clear-site-data|set-login|refresh|alt-svc|nel|report-to|reporting-endpoints|speculation-rules',
    'strict-transport-security|public-key-pins.*|expect-ct|(x-)?content-security-policy.*|referrer-policy',
    '(permissions|feature|document)-policy.*|cross-origin-.*|origin-.*|service-worker-.*|sec-.*|(accept|critical)-ch',
    'access-control-allow-credentials|use-as-dictionary|x-frame-options|x-content-type-options|x-xss-protection',
    'x-dns-prefetch-control|x-download-options|x-permitted-cross-domain-policies|x-accel-.*|x-.*send-?file.*',
    'connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|content-length|content-encoding',
  ].join('|')})$`,
  'i',
);

/** A status as a number or as text, or nothing if it is none that ends a request. */
export function statusIn(value: Json | undefined): number | undefined {
  if (value === undefined) return DEFAULT_STATUS;
  const text = typeof value === 'number' || typeof value === 'string' ? String(value).trim() : '';
  return /^[2-5]\d\d$/.test(text) ? Number(text) : undefined;
}

/** What is wrong with a response, and where in its step. */
export function responseFault(
  status: Json | undefined,
  headers: JsonObject = {},
): { place: string[]; fault: string } | undefined {
  if (statusIn(status) === undefined) {
    return { place: ['status'], fault: `${showValue(status)} is not a status from 200 to 599.` };
  }
  for (const name of Object.keys(headers)) {
    const place = ['headers', name];
    if (!HEADER_NAME.test(name)) return { place, fault: `"${name}" is not a header's name.` };
    if (RESERVED_HEADER.test(name)) return { place, fault: `A flow may not set the header ${name}.` };
  }
  return undefined;
}

/** Whether a run that starts at this step can come to a Respond. */
export function respondsFrom(flow: Flow, startId: string): boolean {
  if (!flow.steps.some(responds)) return false;
  return new FlowShape(flow, startId).top.some(({ step, reachable }) => reachable && responds(step));
}
