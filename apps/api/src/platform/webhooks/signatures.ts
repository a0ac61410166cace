import { createHmac, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { SignatureScheme } from '@signalbox/contracts/triggers';
import { ApiError } from '../http/api-error.ts';

/** How far a signed time may be from this server's, either way. Stripe, Slack and Standard Webhooks all name it. */
const TOLERANCE_SECONDS = 300;

/** What a request's headers say was signed. */
interface Claim {
  /** Several while the sender changes its secret. One that fits is enough. */
  signatures: string[];
  /** What is signed before the body. */
  prefix?: string;
  /** In seconds since 1970, for a scheme that signs the time. */
  timestamp?: string;
}

interface Scheme {
  header: string;
  encoding: 'hex' | 'base64';
  claim(header: (name: string) => string): Claim;
  key?(secret: string): Buffer;
}

const after = (label: string, parts: string[]): string[] =>
  parts.map((part) => part.trim()).flatMap((part) => (part.startsWith(label) ? part.slice(label.length) : []));

const HUB: Scheme = {
  header: 'X-Hub-Signature-256',
  encoding: 'hex',
  claim: (header) => ({ signatures: after('sha256=', [header('x-hub-signature-256')]) }),
};

const SCHEMES: Record<SignatureScheme, Scheme> = {
  github: HUB,
  meta: HUB,
  stripe: {
    header: 'Stripe-Signature',
    encoding: 'hex',
    claim(header) {
      const parts = header('stripe-signature').split(',');
      const [timestamp = ''] = after('t=', parts);
      return { signatures: after('v1=', parts), timestamp, prefix: `${timestamp}.` };
    },
  },
  slack: {
    header: 'X-Slack-Signature',
    encoding: 'hex',
    claim(header) {
      const timestamp = header('x-slack-request-timestamp');
      return { signatures: after('v0=', [header('x-slack-signature')]), timestamp, prefix: `v0:${timestamp}:` };
    },
  },
  standard: {
    header: 'webhook-signature',
    encoding: 'base64',
    key: (secret) => Buffer.from(secret.replace(/^whsec_/, ''), 'base64'),
    claim(header) {
      // Svix, where the standard began, sends the same under its own name.
      const part = (name: string): string => header(`webhook-${name}`) || header(`svix-${name}`);
      const timestamp = part('timestamp');
      return {
        signatures: after('v1,', part('signature').split(' ')),
        timestamp,
        prefix: `${part('id')}.${timestamp}.`,
      };
    },
  },
};

const refusal = (message: string): ApiError => new ApiError(401, message, { code: 'wrong-signature' });

/** Throws the 401 for what can be refused from the headers alone, so call it before the body is read. */
export function checkSignatureHeaders(scheme: SignatureScheme, headers: IncomingHttpHeaders, now = Date.now()): Claim {
  const claim = SCHEMES[scheme].claim((name) => String(headers[name] ?? ''));
  const { signatures, timestamp } = claim;
  if (signatures.length === 0) throw refusal(`The call has no signature in its ${SCHEMES[scheme].header} header.`);
  if (timestamp === undefined) return claim;
  if (!/^\d{1,12}$/.test(timestamp)) throw refusal('The call does not say when it was signed.');
  if (Math.abs(Math.floor(now / 1000) - Number(timestamp)) <= TOLERANCE_SECONDS) return claim;
  throw refusal(`The call was signed over ${TOLERANCE_SECONDS / 60} minutes from this server's time.`);
}

/** Throws a 401 unless the body, byte for byte, was signed with the secret. */
export function verifySignature(
  scheme: SignatureScheme,
  secret: string,
  { headers, body }: { headers: IncomingHttpHeaders; body: Uint8Array },
  now = Date.now(),
): void {
  const { encoding, key } = SCHEMES[scheme];
  const { signatures, prefix = '' } = checkSignatureHeaders(scheme, headers, now);
  const hmac = createHmac('sha256', key?.(secret) ?? secret);
  const expected = Buffer.from(hmac.update(prefix).update(body).digest(encoding));
  const fits = (given: Buffer): boolean => given.length === expected.length && timingSafeEqual(given, expected);
  if (signatures.some((signature) => fits(Buffer.from(signature)))) return;
  throw refusal('The signature does not fit the body. Check that both sides have the same signing secret.');
}
