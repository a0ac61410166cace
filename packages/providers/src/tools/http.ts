import { STATUS_CODES } from 'node:http';
import { type Json, type JsonObject, textOf } from '@signalbox/conditions';
import { z } from 'zod';
import { CALL_LIMITS } from '../limits.ts';
import { isHostListed } from '../network/addresses.ts';
import { guardedDispatcher, type Network } from '../network/connections.ts';
import { request } from '../network/request.ts';
import { CallProblem, problemOfReply, TOOLS_PAGE } from '../problem.ts';
import { type Credential, withCredential } from './credential.ts';
import { contentOf } from './http-content.ts';
import { inputSchemaOf, readArguments, type Tool } from './tool.ts';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD'] as const;

const argsSchema = z.object({
  method: z.enum(METHODS).default('GET').meta({ title: 'Method' }),
  url: z.string().meta({ title: 'URL', description: 'Starts with https:// or http://.' }),
  headers: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
    .optional()
    .meta({ title: 'Headers' }),
  body: z.unknown().optional().meta({ title: 'Body', description: 'Text is sent as it is, anything else as JSON.' }),
  auth: z.string().optional().meta({ title: 'Authentication', description: 'The name of a stored credential.' }),
  timeout: z
    .number()
    .positive()
    .max(CALL_LIMITS.longestToolSeconds)
    .default(CALL_LIMITS.toolSeconds)
    .meta({ title: 'Timeout', description: 'In seconds.' }),
  safeToRepeat: z.boolean().optional().meta({
    title: 'Safe to repeat',
    description:
      'If its outcome is unknown, it may be sent again with the same Idempotency-Key. True of GET and HEAD unless set.',
  }),
});
const inputSchema = inputSchemaOf(argsSchema);

/** Tells Signalbox which of its own runs calls it, where the step has set an idempotency key of its own. */
export const CALLER_HEADER = 'signalbox-caller';

export interface HttpSetup {
  network: Network;
  findCredential(name: string): Promise<Credential | undefined>;
  isOwnRoute?(url: URL): Promise<boolean>;
}

export function httpTool(setup: HttpSetup): Tool {
  return {
    name: 'http',
    title: 'HTTP request',
    description: "Sends an HTTP request, and gives the reply's status and body. A status of 400 or more is a failure.",
    inputSchema,
    authorOnly: ['safeToRepeat'],
    isSafeToRepeat,
    async call(given, { signal, idempotencyKey, delivery = { mayHaveActed: false } }) {
      const upperCased = typeof given.method === 'string' ? { ...given, method: given.method.toUpperCase() } : given;
      const { method, auth, timeout, ...args } = readArguments(argsSchema, upperCased);
      const url = webUrl(args.url);
      const credential = auth ? await credentialFor(auth, url, setup) : undefined;
      const reads = method === 'GET' || method === 'HEAD';
      const content = await contentOf(args.body as Json | undefined, args.headers ?? {});
      if (reads && content.body)
        throw new CallProblem(`A ${method} request can't have a body. Use POST, or remove it.`);
      if (!reads && idempotencyKey) {
        if (content.headers['idempotency-key'] === undefined) content.headers['idempotency-key'] = idempotencyKey;
        else if (await setup.isOwnRoute?.(url)) content.headers[CALLER_HEADER] = idempotencyKey;
      }
      const safeToRepeat = isSafeToRepeat(given);
      return withCredential(credential, delivery, async (headers) => {
        const secret = credential && { origin: url.origin, headers };
        const dispatcher = guardedDispatcher(setup.network, secret);
        const sending = { seconds: timeout, signal, safeToRepeat, delivery };
        const reply = await request(dispatcher, { method, url, ...content, ...sending });
        if (reply.status < 400) return reply;
        const status = `${reply.status} ${STATUS_CODES[reply.status] ?? ''}`.trim();
        const said = reply.body === '' ? '.' : `: ${textOf(reply.body)}`;
        throw problemOfReply(`${url.host} answered ${status}${said}`, reply);
      });
    },
  };
}

function isSafeToRepeat({ method = 'GET', safeToRepeat }: JsonObject): boolean {
  return typeof safeToRepeat === 'boolean' ? safeToRepeat : /^(GET|HEAD)$/i.test(String(method));
}

function webUrl(text: string): URL {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) throw new CallProblem(`"${text}" is not an http:// or https:// URL.`);
  if (!url.username && !url.password) return url;
  throw new CallProblem("A URL can't hold a user name or password. Store a credential on the Tools page.", TOOLS_PAGE);
}

async function credentialFor(name: string, url: URL, { findCredential }: HttpSetup): Promise<Credential> {
  const credential = await findCredential(name);
  if (!credential) throw new CallProblem(`There is no credential "${name}". Add it on the Tools page.`, TOOLS_PAGE);
  if (isHostListed(url, [credential.host])) return credential;
  throw new CallProblem(
    `The credential "${name}" is for ${credential.host}, and is not sent to ${url.host}.`,
    TOOLS_PAGE,
  );
}
