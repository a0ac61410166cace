import {
  chatAfterSchema,
  chatSchema,
  chatWaitSchema,
  sendMessageSchema,
  startChatSchema,
} from '@signalbox/contracts/chat';
import { z } from 'zod';
import { type Audience, callerOf } from '../../platform/access/caller.ts';
import { notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idempotencyKeyOf } from '../../platform/http/idempotency-key.ts';
import { idParams } from '../../platform/http/params.ts';
import { depthOf } from '../../runtime/runs/depth.ts';
import { type ChatHandle, ChatReader } from './chat-reader.ts';
import { chatAfter, sendMessage, startChat } from './conversation.ts';
import type { ChatDeps } from './deps.ts';

export function chatRoutes(app: App, deps: ChatDeps): void {
  const config: { access: Audience[] } = { access: ['developer', 'api-key'] };
  const params = z.object({ id: z.uuid() });
  const find = async (id: string): Promise<ChatHandle> =>
    (await deps.db.run.count({ where: { id, source: 'chat' } })) ? { id, runId: id } : notFound('chat');

  app.post(
    '/api/flows/:id/chats',
    {
      config,
      schema: {
        tags: ['Chats'],
        summary: 'Start a chat with the published version',
        params: idParams,
        querystring: chatWaitSchema,
        body: startChatSchema.nullish(),
        response: { 201: chatSchema },
      },
    },
    async (request, reply) => {
      const { id: uploadedBy, name: startedBy } = callerOf(request);
      const order = { ...request.body, flowId: request.params.id, startedBy, files: { uploadedBy } };
      const runId = await startChat(deps, { ...order, depth: await depthOf(deps.db, request.headers) });
      return reply.status(201).send(await chatAfter(deps, reply, { id: runId, runId }, request.query.wait));
    },
  );

  app.get(
    '/api/chats/:id',
    {
      config: { access: ['tester', 'api-key'] },
      schema: {
        tags: ['Chats'],
        summary: 'Read a chat',
        params,
        querystring: chatAfterSchema,
        response: { 200: chatSchema },
      },
    },
    async (request) => new ChatReader(deps, await find(request.params.id), request.query.after).read(),
  );

  app.post(
    '/api/chats/:id/messages',
    {
      config,
      schema: {
        tags: ['Chats'],
        summary: 'Send a message, and wait for the reply',
        description: 'A repeated `Idempotency-Key` header sends nothing, and gives the chat as it stands.',
        params,
        querystring: chatWaitSchema.extend(chatAfterSchema.shape),
        body: sendMessageSchema,
        response: { 200: chatSchema },
      },
    },
    async (request, reply) => {
      const chat = await find(request.params.id);
      const depth = await depthOf(deps.db, request.headers);
      const file = request.body.file && { ...request.body.file, uploadedBy: callerOf(request).id };
      await sendMessage(deps, chat, {
        text: request.body.text,
        file,
        idempotencyKey: idempotencyKeyOf(request),
        depth,
      });
      return chatAfter(deps, reply, chat, request.query.wait, request.query.after);
    },
  );
}
