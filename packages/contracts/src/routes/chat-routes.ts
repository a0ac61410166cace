import {
  chatSchema,
  chatWaitSchema,
  phrasingResultsSchema,
  publicChatPageSchema,
  publicChatSchema,
  sendMessageSchema,
  setPublicChatSchema,
  tryPhrasingsSchema,
} from '../chat.ts';
import type { RouteTable } from './route.ts';

export const CHAT_ROUTES = {
  'POST /runs/:runId/messages': { body: sendMessageSchema },
  'GET /flows/:id/public-chat': { response: publicChatSchema },
  'PUT /flows/:id/public-chat': { body: setPublicChatSchema, response: publicChatSchema },
  'GET /public/chat/:token': { response: publicChatPageSchema },
  'POST /public/chat/:token/chats': { query: chatWaitSchema, response: chatSchema },
  'GET /public/chat/:token/chats/:id': { response: chatSchema },
  'POST /public/chat/:token/chats/:id/messages': {
    query: chatWaitSchema,
    body: sendMessageSchema,
    response: chatSchema,
  },
  'POST /flows/:id/phrasings': { body: tryPhrasingsSchema, response: phrasingResultsSchema },
} satisfies RouteTable;
