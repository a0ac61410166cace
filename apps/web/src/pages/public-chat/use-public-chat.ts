import type { Chat, ChatFeedMessage } from '@signalbox/contracts/chat';
import { type UseQueryResult, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useCallback, useEffect, useState } from 'react';
import { api, isApiError } from '../../api/client.ts';
import { listen } from '../../api/socket.ts';
import { type Message, useSendMessage } from '../../flow-ui/chat/use-send-message.ts';

interface PublicChat {
  opened: UseQueryResult<Chat>;
  chat?: Chat;
  /** The reply so far. */
  arriving: string;
  reconnecting: boolean;
  /** Why the latest message or new chat didn't go through, for as long as that may hold. */
  trouble?: Error;
  send(message: Message): Promise<unknown>;
  startOver(): void;
  isStarting: boolean;
}

/** The longest that a rate limit holds. */
const TROUBLE_SHOWN_MS = 60_000;

const storageKey = (token: string): string => `signalbox.chat.${token}`;

/** The visitor's conversation: the one that this tab had before a reload, or else a new one. */
async function openChat(token: string): Promise<Chat> {
  const known = sessionStorage.getItem(storageKey(token));
  try {
    if (known) return await api.get('/public/chat/:token/chats/:id', { params: { token, id: known } });
  } catch (error) {
    if (!isApiError(error, 'not-found')) throw error;
  }
  return startChat(token);
}

async function startChat(token: string): Promise<Chat> {
  const chat = await api.post('/public/chat/:token/chats', { params: { token }, query: { wait: 0 } });
  sessionStorage.setItem(storageKey(token), chat.id);
  return chat;
}

export function usePublicChat(token: string): PublicChat {
  const queries = useQueryClient();
  const opened = useQuery({
    queryKey: ['public-chat', token, 'chat'],
    queryFn: () => openChat(token),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  const [live, setLive] = useState<Chat>();
  const [arriving, setArriving] = useState('');
  const [reconnecting, setReconnecting] = useState(false);
  const chat = live && live.id === opened.data?.id ? live : opened.data;
  const id = chat && chat.status !== 'ended' ? chat.id : '';
  const sending = useSendMessage(
    id,
    ({ text, key }) =>
      api.post('/public/chat/:token/chats/:id/messages', {
        params: { token, id },
        query: { wait: 0 },
        body: { text },
        idempotencyKey: key,
      }),
    true,
  );
  const [trouble, setTrouble] = useState<Error>();
  const reload = useCallback(() => queries.invalidateQueries({ queryKey: ['public-chat', token] }), [queries, token]);
  const report = (error: Error): void => {
    setTrouble(error);
    if (isApiError(error, 'not-found')) void reload();
  };
  const starting = useMutation({
    mutationFn: () => startChat(token),
    onSuccess: (started) => queries.setQueryData(['public-chat', token, 'chat'], started),
    onError: report,
  });

  useEffect(() => {
    if (!trouble) return;
    const timer = setTimeout(() => setTrouble(undefined), TROUBLE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [trouble]);

  useEffect(() => {
    setTrouble(undefined);
    setArriving('');
    if (!id) return;
    return listen<ChatFeedMessage>(() => `/public/chat/${encodeURIComponent(token)}/chats/${id}/feed`, {
      onConnected: (connected) => {
        setReconnecting(!connected);
        if (connected) setTrouble(undefined);
      },
      onGone: reload,
      onMessage: (message) => {
        setArriving(message.type === 'text' ? message.text : '');
        if (message.type === 'chat') setLive(message.chat);
      },
    });
  }, [token, id, reload]);

  return {
    opened,
    chat,
    arriving,
    reconnecting: reconnecting && id !== '',
    trouble,
    send(message) {
      setTrouble(undefined);
      return sending.mutateAsync(message).catch((error) => {
        report(error);
        throw error;
      });
    },
    isStarting: starting.isPending || opened.isFetching,
    startOver() {
      setTrouble(undefined);
      starting.mutate();
    },
  };
}
