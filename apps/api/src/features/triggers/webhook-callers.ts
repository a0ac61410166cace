import { normalizeIP, type RateLimitOptions } from '@fastify/rate-limit';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import type { SignatureScheme } from '@signalbox/contracts/triggers';
import type { FastifyRequest } from 'fastify';
import { bearerOf } from '../../platform/access/bearer.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { readRawBody } from '../../platform/webhooks/raw-body.ts';
import { checkSignatureHeaders, verifySignature } from '../../platform/webhooks/signatures.ts';
import type { TriggerDeps } from './deps.ts';
import { type Listener, noteRefusal } from './test-calls.ts';
import { queryOf } from './webhook-request.ts';

/** How a call proved who sent it. */
export type Proof =
  | { by: 'header' | 'address'; secret: string }
  | { by: 'signature'; scheme: SignatureScheme; body: Buffer }
  /** Meta checks an address with a GET, and wants this back. */
  | { by: 'verify-token'; challenge: string };

interface Guarded {
  hash: string | null;
  signature: SignatureScheme | null;
  signingSecret: string | null;
  listeners: Listener[] | null;
}

interface Caller {
  proof: Proof | ApiError;
  listeners: Listener[];
}

interface WebhookCallers {
  rateLimit: RateLimitOptions;
  /** Throws the refusal of a call that proved nothing. */
  admitted(request: FastifyRequest): Promise<Caller & { proof: Proof }>;
}

/** One statement, as every call pays for it. */
const FIND = `
  select hash, signature, "signingSecret", (
    select json_agg(json_build_object('id', id, 'personId', "personId")) from test_calls
    where "flowId" = $1 and step = $2 and heard is null and "expiresAt" > now() at time zone 'utc'
  ) as listeners
  from (select) as one left join webhook_secrets on "flowId" = $1 and step = $2`;

/** Calls that prove who sent them are counted for their webhook, wherever they come from. Others are counted by address. */
export function webhookCallers(deps: TriggerDeps): WebhookCallers {
  const callers = new WeakMap<FastifyRequest, Caller>();
  const isKnown = (request: FastifyRequest): boolean => !(callers.get(request)?.proof instanceof ApiError);
  return {
    rateLimit: {
      async keyGenerator(request) {
        const { flowId, step } = request.params as { flowId: string; step: string };
        const { rows } = await deps.database.pool.query<Guarded>({
          name: 'webhook-guard',
          text: FIND,
          values: [flowId, step],
        });
        const guarded = rows[0] as Guarded;
        const proof = await proofOf(deps, request, guarded).catch((error: unknown) => {
          if (error instanceof ApiError) return error;
          throw error;
        });
        callers.set(request, { proof, listeners: guarded.listeners ?? [] });
        return isKnown(request) ? `webhook ${flowId} ${step}` : normalizeIP(request.ip);
      },
      max: (request) =>
        isKnown(request) ? SERVER_LIMITS.webhookCallsPerMinute : SERVER_LIMITS.publicRequestsPerMinute,
    },
    async admitted(request) {
      const { proof, listeners } = callers.get(request) as Caller;
      if (!(proof instanceof ApiError)) return { proof, listeners };
      await noteRefusal(deps, listeners, proof);
      throw proof;
    },
  };
}

const wrongSecret = (message: string): ApiError => new ApiError(401, message, { code: 'wrong-secret' });

async function proofOf({ secrets }: TriggerDeps, request: FastifyRequest, guarded: Guarded): Promise<Proof> {
  const { hash, signature: scheme, signingSecret } = guarded;
  if (!scheme || !signingSecret) return secretOf(request, hash);
  const { method, headers } = request;
  if (scheme === 'meta' && method === 'GET') {
    const query = queryOf(request);
    const isRight = query.get('hub.mode') === 'subscribe' && hashOf(query.get('hub.verify_token') ?? '') === hash;
    if (isRight) return { by: 'verify-token', challenge: query.get('hub.challenge') ?? '' };
    throw wrongSecret("This is not the webhook's verify token. It may have been replaced.");
  }
  // Anyone can send this much before it is known who they are, so a signed body is never a large one.
  checkSignatureHeaders(scheme, headers);
  const body = await readRawBody(request, SERVER_LIMITS.requestBytes);
  verifySignature(scheme, secrets.open(signingSecret), { headers, body });
  return { by: 'signature', scheme, body };
}

/** Hashes are compared, so the time that it takes tells nothing of the secret. */
function secretOf({ params, headers }: FastifyRequest, hash: string | null): Proof {
  const inAddress = (params as { secret?: string }).secret;
  const inHeader = bearerOf(headers);
  if (inAddress && hashOf(inAddress) === hash) return { by: 'address', secret: inAddress };
  if (inHeader && hashOf(inHeader) === hash) return { by: 'header', secret: inHeader };
  const fault =
    inAddress || inHeader ? "This is not the webhook's secret. It may have been replaced." : 'The secret is missing.';
  throw wrongSecret(`${fault} Send it as "Authorization: Bearer SECRET", or add /SECRET to the address.`);
}
