import type { Json, JsonObject } from '@signalbox/conditions';
import { z } from 'zod';
import { CALL_LIMITS } from '../limits.ts';
import { isHostListed } from '../network/addresses.ts';
import { guardedDispatcher, type Network } from '../network/connections.ts';
import { exchange, type HttpRequest } from '../network/request.ts';
import { CallProblem, TOOLS_PAGE } from '../problem.ts';
import { type Credential, withCredential } from './credential.ts';
import { type Content, contentOf, queryOf } from './http-content.ts';
import type { PageRequest } from './http-next-page.ts';
import { allPages } from './http-pages.ts';
import { isPaged, pagingSchema } from './http-paging.ts';
import { type Reply, replyLimit, replyOf, withoutSecrets } from './http-reply.ts';
import { inputSchemaOf, readArguments, type Tool, type ToolContext } from './tool.ts';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD'] as const;

const argsSchema = z.object({
  method: z.enum(METHODS).default('GET').meta({ title: 'Method' }),
  url: z.string().meta({ title: 'URL', description: 'Starts with https:// or http://.' }),
  query: z
    .record(z.string(), z.unknown())
    .optional()
    .meta({ title: 'Query', description: 'Added to the URL, escaped.' }),
  headers: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
    .optional()
    .meta({ title: 'Headers' }),
  body: z
    .unknown()
    .optional()
    .meta({ title: 'Body', description: 'Text or a file is sent as it is, anything else as JSON.' }),
  auth: z.string().optional().meta({ title: 'Authentication', description: 'The name of a stored credential.' }),
  paging: pagingSchema.optional(),
  replyAs: z
    .enum(['text', 'file'])
    .optional()
    .meta({ title: 'Take the reply as', description: 'Unless set, it is a file if it is not text.' }),
  replyHeaders: z
    .boolean()
    .optional()
    .meta({ title: 'Give the reply’s headers', description: 'A step whose headers the flow reads gives them anyway.' }),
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
    async call(given, context) {
      const upperCased = typeof given.method === 'string' ? { ...given, method: given.method.toUpperCase() } : given;
      const { method, auth, timeout, paging, replyAs, replyHeaders, ...args } = readArguments(argsSchema, upperCased);
      const url = withQuery(webUrl(args.url), args.query as JsonObject | undefined);
      const credential = auth ? await credentialFor(auth, url, setup) : undefined;
      const { signal, delivery = { mayHaveActed: false } } = context;
      const sending = { seconds: timeout, signal, safeToRepeat: isSafeToRepeat(given), delivery };
      const send = async (wanted: PageRequest, page = 1): Promise<Reply> => {
        const content = await contentFor(wanted, page, context, setup);
        const signIn = wanted.url.origin === url.origin ? credential : undefined;
        return withCredential(signIn, delivery, async (signing) => {
          const dispatcher = guardedDispatcher(setup.network, signIn && { origin: url.origin, ...signing });
          const reading = {
            files: context.files,
            replyAs: isPaged(paging) ? 'text' : replyAs,
            signedWith: signing,
          } as const;
          const limitFor: HttpRequest['limitFor'] = (head) => replyLimit(head, reading);
          return replyOf(
            await exchange(dispatcher, { method: wanted.method, url: wanted.url, ...content, ...sending, limitFor }),
            reading,
          );
        });
      };
      const first = { method, url, headers: args.headers ?? {}, data: args.body as Json | undefined };
      const {
        url: _,
        headers,
        ...result
      } = isPaged(paging) ? await allPages(first, paging, send, signal) : await send(first);
      return replyHeaders ? { ...result, headers: withoutSecrets(headers) } : result;
    },
  };
}

async function contentFor(
  { method, url, headers, data }: PageRequest,
  page: number,
  context: ToolContext,
  setup: HttpSetup,
): Promise<Content> {
  const reads = method === 'GET' || method === 'HEAD';
  const content = await contentOf(data, headers, context);
  if (reads && content.body) throw new CallProblem(`A ${method} request can't have a body. Use POST, or remove it.`);
  const { idempotencyKey } = context;
  if (!reads && idempotencyKey) {
    if (content.headers['idempotency-key'] === undefined) content.headers['idempotency-key'] = idempotencyKey;
    else if (await setup.isOwnRoute?.(url)) content.headers[CALLER_HEADER] = idempotencyKey;
  }
  // With the first page's key, a server would give the first page again.
  if (page > 1 && content.headers['idempotency-key']) content.headers['idempotency-key'] += `-page-${page}`;
  return content;
}

function withQuery(url: URL, query: JsonObject = {}): URL {
  const added = queryOf(query);
  if (added) url.search = url.search ? `${url.search}&${added}` : added;
  return url;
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
