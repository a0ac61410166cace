import {
  chatSchema,
  chatWaitSchema,
  publicChatPageSchema,
  sendMessageSchema,
  startVisitSchema,
} from '@signalbox/contracts/chat';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import type { FastifyRequest } from 'fastify';
import type { PublicChat } from '../../platform/database/generated/client.ts';
import { ApiError, TooManyError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idempotencyKeyOf } from '../../platform/http/idempotency-key.ts';
import { serveSocket } from '../../platform/http/serve-socket.ts';
import { newToken } from '../../platform/secrets/tokens.ts';
import { newRunId } from '../../runtime/log/run-id.ts';
import { depthOf } from '../../runtime/runs/depth.ts';
import { feedChat } from './chat-feed.ts';
import { type ChatHandle, ChatReader } from './chat-reader.ts';
import { chatAfter, sendMessage, startChat } from './conversation.ts';
import type { ChatDeps } from './deps.ts';
import { checkMayStart, countMessage, VISITOR } from './public-limit.ts';
import { speechOn } from './speech-routes.ts';
import { type Visit, verifyVisit } from './visit.ts';
import {
  findChat,
  findPage,
  keyOf,
  latestChatOf,
  PAGE,
  pageParams,
  chatParams as params,
  signedChatId,
  unavailable,
} from './visitor-chats.ts';
import { uploaderOf } from './visitor-files.ts';

export function publicChatRoutes(app: App, deps: ChatDeps): void {
  const config = { access: 'anyone' } as const;

  app.get(
    PAGE,
    { config, schema: { params: pageParams, response: { 200: publicChatPageSchema } } },
    async (request) => {
      const page = await findPage(deps, request.params.token);
      const published = await deps.flows.published({ id: page.flowId });
      return {
        ...page,
        ...(await speechOn(deps, page)),
        attachments: published?.document.settings?.attachments ?? false,
      };
    },
  );

  app.post(
    `${PAGE}/chats`,
    {
      config: { ...config, rateLimit: { max: SERVER_LIMITS.publicChatsPerMinute } },
      schema: {
        params: pageParams,
        querystring: chatWaitSchema,
        body: startVisitSchema.nullish(),
        response: { 200: chatSchema, 201: chatSchema },
      },
    },
    async (request, reply) => {
      const page = await findPage(deps, request.params.token);
      const asked = request.body ?? {};
      const visit = await verifyVisit(deps, page, asked);
      const earlier = asked.resume && visit.user !== undefined && (await latestChatOf(deps, page, visit.user));
      const chat = earlier || (await startVisitorsChat(deps, request, page, visit));
      return reply.status(earlier ? 200 : 201).send(await chatAfter(deps, reply, chat, request.query.wait));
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
        file: request.body.file && { ...request.body.file, uploadedBy: uploaderOf(chat) },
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

async function startVisitorsChat(
  deps: ChatDeps,
  request: FastifyRequest,
  page: PublicChat,
  visit: Visit,
): Promise<ChatHandle> {
  await checkMayStart(deps.db, page);
  const { flowId } = page;
  const depth = await depthOf(deps.db, request.headers);
  const runId = newRunId();
  const id = visit.user === undefined ? newToken().token : signedChatId(deps, page, runId);
  const order = { ...visit, id: runId, flowId, startedBy: VISITOR, idempotencyKey: keyOf(id), depth };
  await startChat(deps, order).catch((error) => {
    // Whoever writes the site must learn what is wrong with the input that it gives.
    if (!(error instanceof ApiError) || (error.body.error.code === 'bad-input' && page.origins.length > 0)) throw error;
    request.log.warn({ flowId, reason: error.message }, 'A visitor could not start a chat');
    if (!(error instanceof TooManyError)) return unavailable();
    throw new TooManyError('This chat is busy. Please try again shortly.', 'queue-full', error.retryAfterSeconds);
  });
  return { id, runId };
}
