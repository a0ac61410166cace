import './frame.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from '../../api/query-client.ts';
import type { FromFrame, ToFrame } from '../../flow-ui/chat/frame-messages.ts';
import { ChatWindow } from '../../pages/public-chat/chat-window.tsx';
import { followOtherTab, type Visit } from '../../pages/public-chat/visit.ts';
import { ConfirmHost } from '../../ui/confirm.tsx';
import { ignoreSecondTaps } from '../../ui/second-tap.ts';

// The page inside the bubble. The browser shows it only within a listed site, so its parent can be believed.

const token = new URLSearchParams(location.search).get('chat') ?? '';
const root = createRoot(document.getElementById('root') as HTMLElement);

const tell = (message: FromFrame, origin = '*'): void => parent.postMessage(message, origin);
const close = (): void => tell({ type: 'close' });

let known: string | null = null;

function show({ user, input, chatId }: ToFrame, origin: string): void {
  const hasMoved = user === undefined && chatId !== null && chatId !== known;
  known = chatId;
  // The site keeps the id, as a browser may deny a frame any storage, or soon clear it.
  const remember = (started: string): void => {
    known = started;
    tell({ type: 'started', chatId: started }, origin);
  };
  const visit: Visit = { token, user, input, recall: () => known, remember };
  root.render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <ChatWindow visit={visit} onClose={close} />
        <ConfirmHost />
      </QueryClientProvider>
    </StrictMode>,
  );
  if (hasMoved) followOtherTab(token);
}

ignoreSecondTaps();
addEventListener('message', ({ source, origin, data }: MessageEvent<ToFrame | undefined>) => {
  if (source === parent && data?.type === 'visit') show(data, origin);
});
addEventListener('keydown', ({ key, defaultPrevented, isComposing }) => {
  if (key === 'Escape' && !defaultPrevented && !isComposing) close();
});
if (parent === window) location.replace(`/chat/${encodeURIComponent(token)}`);
else tell({ type: 'ready' });
