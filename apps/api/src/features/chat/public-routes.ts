import { chatSchema, chatWaitSchema, publicChatPageSchema, sendMessageSchema } from '@signalbox/contracts/chat';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { z } from 'zod';
import type { PublicChat } from '../../platform/database/generated/client.ts';
import { ApiError, notFound, TooManyError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idempotencyKeyOf } from '../../platform/http/idempotency-key.ts';
import { serveSocket } from '../../platform/http/serve-socket.ts';
import { hashOf, newToken } from '../../platform/secrets/tokens.ts';
import { depthOf } from '../../runtime/runs/depth.ts';
import { feedChat } from './chat-feed.ts';
import { type ChatHandle, ChatReader } from './chat-reader.ts';
import { chatAfter, sendMessage, startChat } from './conversation.ts';
import type { ChatDeps } from './deps.ts';
import { checkMayStart, countMessage, VISITOR } from './public-limit.ts';

const PAGE = '/api/public/chat/:token';
const pageParams = z.object({ token: z.string() });
const params = pageParams.extend({ id: z.string() });

export function publicChatRoutes(app: App, deps: ChatDeps): void {
  const config = { access: 'anyone' } as const;

  app.get(PAGE, { config, schema: { params: pageParams, response: { 200: publicChatPageSchema } } }, (request) =>
    findPage(deps, request.params.token),
  );

  app.post(
    `${PAGE}/chats`,
    {
      config: { ...config, rateLimit: { max: SERVER_LIMITS.publicChatsPerMinute } },
      schema: { params: pageParams, querystring: chatWaitSchema, response: { 201: chatSchema } },
    },
    async (request, reply) => {
      const page = await findPage(deps, request.params.token);
      await checkMayStart(deps.db, page);
      const { flowId } = page;
      const depth = await depthOf(deps.db, request.headers);
      const { token: id } = newToken();
      const order = { flowId, startedBy: VISITOR, idempotencyKey: keyOf(id), depth };
      const runId = await startChat(deps, order).catch((error) => {
        if (!(error instanceof ApiError)) throw error;
        request.log.warn({ flowId, reason: error.message }, 'A visitor could not start a chat');
        if (!(error instanceof TooManyError)) return unavailable();
        throw new TooManyError('This chat is busy. Please try again shortly.', 'queue-full', error.retryAfterSeconds);
      });
      return reply.status(201).send(await chatAfter(deps, reply, { id, runId }, request.query.wait));
    },
  );

  app.get(`${PAGE}/chats/:id`, { config, schema: { params, response: { 200: chatSchema } } }, async (request) =>
    new ChatReader(deps, await findChat(deps, request.params)).read(),
  );

  app.post(
    `${PAGE}/chats/:id/messages`,
    {
      config: { ...config, rateLimit: { max: SERVER_LIMITS.publicMessagesPerMinute } },
      schema: { params, querystring: chatWaitSchema, body: sendMessageSchema, response: { 200: chatSchema } },
    },
    async (request, reply) => {
      const { flowId, ...chat } = await findChat(deps, request.params);
      await sendMessage(deps, chat, {
        text: request.body.text,
        idempotencyKey: idempotencyKeyOf(request),
        depth: await depthOf(deps.db, request.headers),
        onAccept: (tx) => countMessage(tx, flowId),
      });
      return chatAfter(deps, reply, chat, request.query.wait);
    },
  );

  app.get(`${PAGE}/chats/:id/feed`, { websocket: true, config, schema: { params } }, (socket, request) =>
    serveSocket(deps, socket, (visitor) => feedChat(deps, visitor, () => findChat(deps, request.params))),
  );
}

async function findPage({ db }: ChatDeps, token: string): Promise<PublicChat> {
  const where = { token, enabled: true, flow: { publishedVersion: { not: null } } };
  return (await db.publicChat.findUnique({ where })) ?? unavailable();
}

/** A visitor's id is a long random secret, as a run's id could be guessed from another. Only its hash is stored. */
async function findChat(
  deps: ChatDeps,
  { token, id }: z.infer<typeof params>,
): Promise<ChatHandle & { flowId: string }> {
  const { flowId } = await findPage(deps, token);
  const where = { flowId, idempotencyKey: keyOf(id), source: 'chat' };
  const run = (await deps.db.run.findFirst({ where, select: { id: true } })) ?? notFound('chat');
  return { id, runId: run.id, flowId };
}

function keyOf(visitorId: string): string {
  return hashOf(JSON.stringify(['visitor', visitorId]));
}

function unavailable(): never {
  throw new ApiError(404, 'This chat is not available.');
}
