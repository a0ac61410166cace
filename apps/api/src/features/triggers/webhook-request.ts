import type { IncomingHttpHeaders } from 'node:http';
import { requestFrom, type WebhookMethod, type WebhookRequest } from '@signalbox/graph';
import { asUtf8 } from './body/media-type.ts';

interface Call {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
}

export function queryOf({ url }: Pick<Call, 'url'>): URLSearchParams {
  return new URLSearchParams(/\?.*/s.exec(url)?.[0]);
}

/** What the flow reads as `request`. Whatever holds the `secret` is left out, under any name: a proxy may repeat it. */
export function webhookRequestOf(call: Call, secret: string | undefined): WebhookRequest {
  const query = new Map<string, string>();
  for (const [name, value] of queryOf(call)) query.set(name, query.has(name) ? `${query.get(name)},${value}` : value);
  query.delete('wait');
  const headers = Object.entries(call.headers).map(([name, value]) => [name, asUtf8(String(value))] as const);
  const safe = (entries: (readonly [string, string])[]): Record<string, string> =>
    Object.fromEntries(entries.filter((entry) => !secret || !entry.join().includes(secret)));
  return requestFrom({ method: call.method as WebhookMethod, query: safe([...query]), headers: safe(headers) });
}

const PREVIEWERS =
  /slackbot-link|slack-imgproxy|facebookexternalhit|twitterbot|whatsapp|telegrambot|discordbot|linkedinbot|uripreview|bingpreview|googlebot|bingbot|applebot/i;

/** A GET that says it comes from a program that looks at links, and not from someone who opened one. */
export function isLinkPreview({ method, headers }: Call): boolean {
  const purpose = String(headers['sec-purpose'] ?? headers.purpose ?? headers['x-purpose'] ?? '');
  return method === 'GET' && (/prefetch|preview/.test(purpose) || PREVIEWERS.test(headers['user-agent'] ?? ''));
}
