import type { Chat, StartVisit } from '@signalbox/contracts/chat';
import { decodeJwt } from 'jose/jwt/decode';
import { api, isApiError } from '../../api/client.ts';
import { queryClient } from '../../api/query-client.ts';

/** Who has come to a chat, and where the id of their conversation is kept. */
export interface Visit extends Pick<StartVisit, 'user' | 'input'> {
  token: string;
  recall(): string | null;
  remember(chatId: string): void;
}

/** Who a visit claims to be, which stays the same when a site renews its token. Only the server can say if it is true. */
export function claimedUserOf({ user }: Visit): string | undefined {
  try {
    return user && decodeJwt(user).sub;
  } catch {
    return user;
  }
}

/** Another tab has started a new chat, so this one leaves the old chat too. */
export function followOtherTab(token: string): void {
  void queryClient.invalidateQueries({ queryKey: ['public-chat', token, 'chat'] });
}

/** The conversation that the visitor had, in this tab or another, or else a new one. */
export async function openChat(visit: Visit): Promise<Chat> {
  const id = visit.user === undefined && visit.recall();
  try {
    if (id) return await api.get('/public/chat/:token/chats/:id', { params: { token: visit.token, id } });
  } catch (error) {
    if (!isApiError(error, 'not-found')) throw error;
  }
  return startChat(visit, { resume: true });
}

export async function startChat({ token, user, input, remember }: Visit, { resume = false } = {}): Promise<Chat> {
  const body = { user, input, resume };
  const chat = await api.post('/public/chat/:token/chats', { params: { token }, query: { wait: 0 }, body });
  // The server finds a signed user's, so whoever has the browser next finds nothing.
  if (user === undefined) remember(chat.id);
  return chat;
}
