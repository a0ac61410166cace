import type { Chat, ChatFeedMessage } from '@signalbox/contracts/chat';
import { keepPreviousData, type UseQueryResult, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useCallback, useEffect, useState } from 'react';
import { api, isApiError } from '../../api/client.ts';
import { listen } from '../../api/socket.ts';
import { bodyOf, type Message, useSendMessage } from '../../flow-ui/chat/use-send-message.ts';
import { openChat, startChat, type Visit } from './visit.ts';

interface PublicChat {
  opened: UseQueryResult<Chat>;
  chat?: Chat;
  /** The reply so far. */
  arriving: string;
  reconnecting: boolean;
  /** Why the latest message or new chat didn't go through, for as long as that may hold. */
  trouble?: Error;
  /** The name of the file that is being sent. */
  uploading?: string;
  send(message: Message): Promise<unknown>;
  startOver(): void;
  isStarting: boolean;
}

/** The longest that a rate limit holds. */
const TROUBLE_SHOWN_MS = 60_000;

export function usePublicChat(visit: Visit): PublicChat {
  const { token } = visit;
  const queryKey = ['public-chat', token, 'chat', visit.user];
  const queries = useQueryClient();
  const opened = useQuery({
    queryKey,
    queryFn: () => openChat(visit),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    // A renewed token must not clear what is being written. Another user's window is drawn anew.
    placeholderData: keepPreviousData,
  });
  const [live, setLive] = useState<Chat>();
  const [arriving, setArriving] = useState('');
  const [reconnecting, setReconnecting] = useState(false);
  const known = isApiError(opened.error, 'bad-user') ? undefined : opened.data;
  const chat = live && live.id === known?.id ? live : known;
  const id = chat && chat.status !== 'ended' ? chat.id : '';
  const upload = (file: File): Promise<{ id: string }> =>
    api.post('/public/chat/:token/chats/:id/files', { params: { token, id }, query: { name: file.name }, file });
  const sending = useSendMessage(
    id,
    async (message) =>
      api.post('/public/chat/:token/chats/:id/messages', {
        params: { token, id },
        query: { wait: 0 },
        body: await bodyOf(message, id, upload),
        idempotencyKey: message.key,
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
    mutationFn: () => startChat(visit),
    onSuccess: (started) => queries.setQueryData(queryKey, started),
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
    uploading: sending.isPending ? sending.variables.file?.name : undefined,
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
