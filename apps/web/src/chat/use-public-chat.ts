import type { Chat, ChatFeedMessage } from '@signalbox/contracts/chat';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api, isApiError } from '../api/client.ts';
import { listen } from '../api/socket.ts';

interface PublicChat {
  opened: UseQueryResult<Chat>;
  chat?: Chat;
  /** The reply so far. */
  arriving: string;
  reconnecting: boolean;
  send(text: string): Promise<unknown>;
  startOver(): void;
}

const storageKey = (token: string): string => `signalbox.chat.${token}`;

export const publicChatPath = (token: string): string => `/public/chat/${encodeURIComponent(token)}`;

/** The visitor's conversation: the one that this tab had before a reload, or else a new one. */
async function openChat(token: string): Promise<Chat> {
  const path = `${publicChatPath(token)}/chats`;
  const known = sessionStorage.getItem(storageKey(token));
  try {
    if (known) return await api.get<Chat>(`${path}/${known}`);
  } catch (error) {
    if (!isApiError(error, 'not-found')) throw error;
  }
  const chat = await api.post<Chat>(`${path}?wait=0`, {});
  sessionStorage.setItem(storageKey(token), chat.id);
  return chat;
}

export function usePublicChat(token: string): PublicChat {
  const opened = useQuery({
    queryKey: ['public-chat', token, 'chat'],
    queryFn: () => openChat(token),
    staleTime: Number.POSITIVE_INFINITY,
  });
  const [live, setLive] = useState<Chat>();
  const [arriving, setArriving] = useState('');
  const [reconnecting, setReconnecting] = useState(false);
  const chat = live && live.id === opened.data?.id ? live : opened.data;
  const path = chat && chat.status !== 'ended' ? `${publicChatPath(token)}/chats/${chat.id}` : undefined;

  useEffect(() => {
    if (!path) return;
    return listen<ChatFeedMessage>(() => `${path}/feed`, {
      onConnected: (connected) => setReconnecting(!connected),
      onMessage: (message) => {
        setArriving(message.type === 'text' ? message.text : '');
        if (message.type === 'chat') setLive(message.chat);
      },
    });
  }, [path]);

  return {
    opened,
    chat,
    arriving,
    reconnecting: reconnecting && path !== undefined,
    send: (text) => api.post(`${path}/messages?wait=0`, { text }),
    startOver() {
      sessionStorage.removeItem(storageKey(token));
      void opened.refetch();
    },
  };
}
