import { useQuery } from '@tanstack/react-query';
import { MessageSquareOff, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, isApiError } from '../../api/client.ts';
import { ArrivingBubble, Bubble, Invitation } from '../../flow-ui/chat/bubbles.tsx';
import { Composer } from '../../flow-ui/chat/composer.tsx';
import { FollowingLog } from '../../flow-ui/feed/following-log.tsx';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { cn } from '../../ui/cn.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { usePublicChat } from './use-public-chat.ts';

/** How soon a page that was turned off, or out of reach, finds that it is back. */
const LOOK_AGAIN_MS = 15_000;
const FINGER_SIZED = '[&_button]:min-h-11 [&_button]:min-w-11 [&_textarea]:min-h-11 [&_textarea]:py-2.5';

/** What a visitor sees, with no sign-in and nothing of the flow's insides. */
export function PublicChatPage({ token }: { token: string }): ReactNode {
  const page = useQuery({
    queryKey: ['public-chat', token],
    queryFn: () => api.get('/public/chat/:token', { params: { token } }),
    refetchInterval: ({ state }) => (state.error ? LOOK_AGAIN_MS : false),
  });
  return (
    <main className={cn('mx-auto flex h-dvh max-w-2xl flex-col bg-surface text-base sm:border-x', FINGER_SIZED)}>
      <title>{page.data?.title ?? 'Chat'}</title>
      {isApiError(page.error, 'not-found') ? (
        <Empty icon={MessageSquareOff} title="This chat is not available">
          The address is wrong, or the chat has been turned off.
        </Empty>
      ) : (
        <Loaded query={page}>{({ title }) => <Visit token={token} title={title} />}</Loaded>
      )}
    </main>
  );
}

function Visit({ token, title }: { token: string; title: string }): ReactNode {
  const { opened, chat, arriving, reconnecting, trouble, send, startOver, isStarting } = usePublicChat(token);
  return (
    <>
      <header className="flex h-13 shrink-0 items-center justify-between gap-3 border-b pr-2 pl-4">
        <h1 className="truncate font-semibold">{title}</h1>
        <Button variant="ghost" icon={Plus} busy={isStarting} onClick={startOver}>
          New chat
        </Button>
      </header>
      <Loaded query={{ data: chat, error: opened.error, refetch: opened.refetch }}>
        {({ messages, status }) => (
          <>
            <FollowingLog label="Conversation" className="flex flex-col gap-2 p-4">
              {[...messages.entries()].map(([place, { role, text }]) => (
                <Bubble key={place} speaker={role}>
                  {text}
                </Bubble>
              ))}
              {status === 'listening' && messages.length === 0 && <Invitation />}
              {status === 'replying' && <ArrivingBubble text={arriving} />}
              {status === 'ended' && (
                <p className="py-2 text-center text-muted text-sm">This conversation has ended.</p>
              )}
            </FollowingLog>
            {reconnecting && <Callout className="mx-3 mb-2 text-sm">Reconnecting…</Callout>}
            {trouble && (
              <Callout tone="failed" className="mx-3 mb-2 text-sm">
                {trouble.message}
              </Callout>
            )}
            {status !== 'ended' && <Composer onSend={send} className="border-t p-3" />}
          </>
        )}
      </Loaded>
    </>
  );
}
