import type { ReactNode } from 'react';
import { ChatWindow } from './chat-window.tsx';

export function PublicChatPage({ token }: { token: string }): ReactNode {
  const key = `signalbox.chat.${token}`;
  return (
    <ChatWindow
      visit={{ token, recall: () => localStorage.getItem(key), remember: (id) => localStorage.setItem(key, id) }}
      className="mx-auto max-w-2xl sm:border-x"
    />
  );
}
