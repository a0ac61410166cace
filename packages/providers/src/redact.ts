import type { Json } from '@signalbox/conditions';

const HIDDEN = '[secret]';
/** A value such as "1" or "true" is a setting, and hiding it would garble every reply. */
const SHORTEST_SECRET = 6;

/** Servers echo what they were sent, so each secret is looked for as written, in a URL and inside JSON text. */
export function redactText(text: string, secrets: readonly string[]): string {
  return secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)])
    .sort((a, b) => b.length - a.length)
    .reduce((rest, form) => rest.replaceAll(form, HIDDEN), text);
}

export function redact(value: Json, secrets: readonly string[]): Json {
  if (secrets.length === 0 || value === null) return value;
  if (typeof value === 'string') return redactText(value, secrets);
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map((item) => redact(item, secrets));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [redactText(key, secrets), redact(item, secrets)]),
  );
}
