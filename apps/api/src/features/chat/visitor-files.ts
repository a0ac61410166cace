import { fileRefSchema, uploadFileSchema } from '@signalbox/contracts/files';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { hasEnded } from '@signalbox/contracts/runs';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { leaveBodiesUnread } from '../../platform/webhooks/raw-body.ts';
import { uploadIn } from '../../runtime/files/upload.ts';
import { checkTakesAttachments } from '../runs/attachments.ts';
import type { ChatHandle } from './chat-reader.ts';
import type { ChatDeps } from './deps.ts';
import { countMessage } from './public-limit.ts';
import { chatParams, findChat, PAGE } from './visitor-chats.ts';

/** A visitor's upload can be attached only in the chat that it was sent to. */
export function uploaderOf({ runId }: Pick<ChatHandle, 'runId'>): string {
  return `visitor:${runId}`;
}

export function visitorFileRoutes(app: App, deps: ChatDeps): void {
  const { db, files, runs } = deps;
  const { attachmentBytes, attachmentsPerVisitorChat: most, publicMessagesPerMinute } = SERVER_LIMITS;
  leaveBodiesUnread(app);

  app.post(
    `${PAGE}/chats/:id/files`,
    {
      config: { access: 'anyone', rateLimit: { max: publicMessagesPerMinute } },
      schema: { params: chatParams, querystring: uploadFileSchema, response: { 201: fileRefSchema } },
    },
    async (request, reply) => {
      const chat = await findChat(deps, request.params);
      const uploadedBy = uploaderOf(chat);
      await checkTakesAttachments(deps, chat.runId);
      if (hasEnded((await runs.summary(chat.runId)).status))
        throw new ApiError(409, 'This conversation has ended.', { code: 'run-ended' });
      if ((await db.file.count({ where: { uploadedBy } })) >= most)
        throw new ApiError(409, `A conversation takes at most ${most} files.`, { code: 'chat-full' });
      const file = uploadIn(request, request.query.name, attachmentBytes);
      // So the daily limit also bounds what strangers can store.
      await countMessage(db, chat.flowId);
      return reply.status(201).send(await files.store(file, { uploadedBy }));
    },
  );
}
