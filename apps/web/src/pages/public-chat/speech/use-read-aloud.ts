import type { Chat } from '@signalbox/contracts/chat';
import { useEffect, useMemo, useState } from 'react';
import { ReplyPlayer } from './reply-player.ts';

export interface ReadAloud {
  /** The position of the reply that is being read. */
  current?: number;
  isLoading: boolean;
  problem?: { position: number; message: string };
  readsNewReplies: boolean;
  setReadsNewReplies(wanted: boolean): void;
  read(position: number): void;
  stop(): void;
  /** Nothing is read while the microphone is on, or it would be recorded. */
  setIsRecording(isRecording: boolean): void;
}

interface State {
  chatId?: string;
  current?: number;
  hasSound?: boolean;
  problem?: ReadAloud['problem'];
  /** The replies from here on are new. */
  unreadFrom: number;
}

export function useReadAloud(token: string, chat: Chat | undefined): ReadAloud {
  const { id: chatId = '', messages = [] } = chat ?? {};
  const player = useMemo(() => new ReplyPlayer(token, chatId), [token, chatId]);
  const [readsNewReplies, setReadsNewReplies] = useState(false);
  const [isRecording, setIsRecording] = useState(false);
  const [state, setState] = useState<State>({ unreadFrom: 0 });
  const { current, hasSound, problem, unreadFrom } = state;
  const next = messages.findIndex(({ role }, position) => position >= unreadFrom && role === 'assistant');
  if (state.chatId !== chatId) setState({ chatId, unreadFrom: 0 });
  else if (readsNewReplies && !isRecording && current === undefined && next >= 0)
    setState({ chatId, current: next, unreadFrom: next + 1 });

  useEffect(() => {
    if (current === undefined) return;
    const reading = new AbortController();
    const update = (change: Partial<State>): void => {
      if (!reading.signal.aborted) setState((before) => ({ ...before, ...change }));
    };
    player
      .play(current, reading.signal, () => update({ hasSound: true }))
      .catch(({ message }: Error) => update({ problem: { position: current, message } }))
      .then(() => update({ current: undefined }));
    return () => reading.abort();
  }, [player, current]);

  const turnTo = (position?: number): void => setState({ chatId, current: position, unreadFrom: messages.length });
  return {
    current,
    isLoading: !hasSound,
    problem,
    readsNewReplies,
    setReadsNewReplies(wanted) {
      if (wanted) player.unlock();
      turnTo(undefined);
      setReadsNewReplies(wanted);
    },
    read(position) {
      player.unlock();
      if (!isRecording) turnTo(position);
    },
    stop: () => turnTo(undefined),
    setIsRecording(wanted) {
      if (wanted) turnTo(undefined);
      setIsRecording(wanted);
    },
  };
}
