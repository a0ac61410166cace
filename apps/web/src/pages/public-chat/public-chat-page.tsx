import { type ReactNode, useEffect } from 'react';
import { ChatWindow } from './chat-window.tsx';
import { followOtherTab } from './visit.ts';

export function PublicChatPage({ token }: { token: string }): ReactNode {
  const key = `signalbox.chat.${token}`;
  useEffect(() => {
    const hear = (change: StorageEvent): void => {
      if (change.key === key && change.newValue) followOtherTab(token);
    };
    addEventListener('storage', hear);
    return () => removeEventListener('storage', hear);
  }, [key, token]);
  return (
    <ChatWindow
      visit={{ token, recall: () => localStorage.getItem(key), remember: (id) => localStorage.setItem(key, id) }}
      className="mx-auto max-w-2xl sm:border-x"
    />
  );
}
