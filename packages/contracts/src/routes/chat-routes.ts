import {
  chatSchema,
  chatWaitSchema,
  phrasingResultsSchema,
  previewUserSchema,
  publicChatPageSchema,
  publicChatSchema,
  sendMessageSchema,
  setPublicChatSchema,
  signingSecretSchema,
  startVisitSchema,
  tryPhrasingsSchema,
} from '../chat.ts';
import { fileRefSchema, uploadFileSchema } from '../files.ts';
import {
  handoverActSchema,
  handoverFilterSchema,
  handoverPageSchema,
  handoverSchema,
  waitingHandoversSchema,
} from '../handovers.ts';
import { chatRatingsSchema, ratedRepliesSchema, rateReplySchema } from '../ratings.ts';
import { askForSpeechSchema, speechModelsSchema, spokenPartSchema, transcriptionSchema } from '../speech.ts';
import type { RouteTable } from './route.ts';

export const CHAT_ROUTES = {
  'POST /runs/:runId/messages': { body: sendMessageSchema },
  'GET /flows/:id/public-chat': { response: publicChatSchema },
  'PUT /flows/:id/public-chat': { body: setPublicChatSchema, response: publicChatSchema },
  'POST /flows/:id/public-chat/secret': { response: signingSecretSchema },
  'POST /flows/:id/public-chat/preview-user': { response: previewUserSchema },
  'GET /public/chat/:token': { response: publicChatPageSchema },
  'POST /public/chat/:token/chats': { query: chatWaitSchema, body: startVisitSchema.nullish(), response: chatSchema },
  'GET /public/chat/:token/chats/:id': { response: chatSchema },
  'POST /public/chat/:token/chats/:id/messages': {
    query: chatWaitSchema,
    body: sendMessageSchema,
    response: chatSchema,
  },
  'POST /public/chat/:token/chats/:id/files': { query: uploadFileSchema, response: fileRefSchema },
  'GET /public/chat/:token/chats/:id/ratings': { response: chatRatingsSchema },
  'PUT /public/chat/:token/chats/:id/ratings/:position': { body: rateReplySchema, response: chatRatingsSchema },
  'GET /runs/:runId/ratings': { response: ratedRepliesSchema },
  'GET /handovers': { query: handoverFilterSchema, response: handoverPageSchema },
  'GET /handovers/waiting': { response: waitingHandoversSchema },
  'GET /handovers/:id': { response: handoverSchema },
  'POST /handovers/:id/acts': { body: handoverActSchema, response: handoverSchema },
  'POST /public/chat/:token/chats/:id/transcriptions': { response: transcriptionSchema },
  'POST /public/chat/:token/chats/:id/speech': { body: askForSpeechSchema, response: spokenPartSchema },
  'GET /models/speech': { response: speechModelsSchema },
  'PUT /models/speech': { body: speechModelsSchema, response: speechModelsSchema },
  'POST /flows/:id/phrasings': { body: tryPhrasingsSchema, response: phrasingResultsSchema },
} satisfies RouteTable;
