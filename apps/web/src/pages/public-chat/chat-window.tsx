import type { Chat, PublicChatPage } from '@signalbox/contracts/chat';
import { useQuery } from '@tanstack/react-query';
import { MessageSquareOff, Plus, X } from 'lucide-react';
import { type CSSProperties, Fragment, type ReactNode } from 'react';
import { api, isApiError } from '../../api/client.ts';
import { Bubble, Invitation } from '../../flow-ui/chat/bubbles.tsx';
import { ChatStanding } from '../../flow-ui/chat/chat-standing.tsx';
import { Composer } from '../../flow-ui/chat/composer.tsx';
import { ReplyText } from '../../flow-ui/chat/reply-text.tsx';
import { Sources } from '../../flow-ui/chat/sources.tsx';
import { newMessage } from '../../flow-ui/chat/use-send-message.ts';
import { FollowingLog } from '../../flow-ui/feed/following-log.tsx';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { cn } from '../../ui/cn.ts';
import { confirm } from '../../ui/confirm.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { textColourOn } from './colours.ts';
import { RateReply } from './rate-reply.tsx';
import { Dictate } from './speech/dictate.tsx';
import { ReadNewReplies, ReadReply } from './speech/read-aloud-buttons.tsx';
import { useReadAloud } from './speech/use-read-aloud.ts';
import { Suggestions } from './suggestions.tsx';
import { usePublicChat } from './use-public-chat.ts';
import { claimedUserOf, type Visit } from './visit.ts';

/** How soon a page that was turned off, or out of reach, finds that it is back. */
const LOOK_AGAIN_MS = 15_000;
const FINGER_SIZED = '[&_button]:min-h-11 [&_button]:min-w-11 [&_textarea]:min-h-11 [&_textarea]:py-2.5';
const ON_COLOUR = 'text-inherit -outline-offset-2 outline-current! hover:bg-current/10 hover:text-inherit';

interface ChatWindowProps {
  visit: Visit;
  /** Given in the bubble. */
  onClose?: () => void;
  className?: string;
}

/** What a visitor sees, with no sign-in and nothing of the flow's insides. */
export function ChatWindow({ visit, onClose, className }: ChatWindowProps): ReactNode {
  const { token } = visit;
  const page = useQuery({
    queryKey: ['public-chat', token],
    queryFn: () => api.get('/public/chat/:token', { params: { token } }),
    refetchInterval: ({ state }) => (state.error ? LOOK_AGAIN_MS : false),
  });
  const isGone = isApiError(page.error, 'not-found');
  const { title = 'Chat', colour } = page.data ?? {};
  return (
    <main
      style={colour ? ({ '--chat-colour': colour, '--on-chat-colour': textColourOn(colour) } as CSSProperties) : {}}
      className={cn('flex h-dvh flex-col bg-surface text-base', FINGER_SIZED, className)}
    >
      <title>{title}</title>
      {(isGone || !page.data) && onClose && <Header title={title} onClose={onClose} />}
      {isGone ? (
        <Empty icon={MessageSquareOff} title="This chat is not available">
          The address is wrong, or the chat has been turned off.
        </Empty>
      ) : (
        <Loaded query={page}>
          {(data) => <Conversation key={claimedUserOf(visit)} page={data} {...{ visit, onClose }} />}
        </Loaded>
      )}
    </main>
  );
}

function Header({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose?: () => void;
  children?: ReactNode;
}): ReactNode {
  return (
    <header className="flex h-13 shrink-0 items-center bg-(--chat-colour) pr-1 pl-4 text-(--on-chat-colour)">
      <h1 className="flex-1 truncate font-semibold">{title}</h1>
      {children}
      {onClose && (
        <Button variant="ghost" icon={X} aria-label="Close the chat" className={ON_COLOUR} onClick={onClose} />
      )}
    </header>
  );
}

function Conversation({ page, visit, onClose }: ChatWindowProps & { page: PublicChatPage }): ReactNode {
  const { opened, chat, arriving, reconnecting, trouble, uploading, send, startOver, isStarting } =
    usePublicChat(visit);
  const aloud = useReadAloud(visit.token, chat);
  const hasSpoken = chat?.messages.some(({ role }) => role === 'user');
  const askToStartOver = async (): Promise<void> => {
    const question = { title: 'Start a new chat?', body: 'You will not be able to come back to this one.' };
    if (!hasSpoken || (await confirm({ ...question, action: 'Start a new chat' }))) startOver();
  };
  if (isApiError(opened.error, 'user-needed'))
    return (
      <>
        <Header title={page.title} onClose={onClose} />
        <Empty icon={MessageSquareOff} title="Sign in on the site to use this chat" />
      </>
    );
  return (
    <>
      <Header title={page.title} onClose={onClose}>
        {page.speaks && <ReadNewReplies aloud={aloud} className={ON_COLOUR} />}
        <Button variant="ghost" icon={Plus} busy={isStarting} className={ON_COLOUR} onClick={askToStartOver}>
          New chat
        </Button>
      </Header>
      <Loaded query={{ data: chat, error: opened.error, refetch: opened.refetch }}>
        {({ id, messages, status }) => (
          <>
            <FollowingLog label="Conversation" className="flex flex-col gap-2 p-4">
              {[...messages.entries()].map(([place, message]) => (
                <Fragment key={`${id} ${place}`}>
                  <MessageBubble message={message} />
                  {/* The log reads out what is added to it, and these are not news. */}
                  <div aria-live="off" className="-mt-1.5 flex items-center empty:hidden">
                    {page.speaks && message.role === 'assistant' && <ReadReply aloud={aloud} position={place} />}
                    {isReply(messages, place) && <RateReply token={visit.token} chatId={id} position={place} />}
                  </div>
                </Fragment>
              ))}
              {status === 'listening' && messages.length === 0 && <Invitation />}
              {chat && <ChatStanding chat={chat} arriving={arriving} />}
              {status === 'ended' && (
                <div className="flex flex-col items-center gap-2 py-2">
                  <p className="text-muted text-sm">This conversation has ended.</p>
                  <Button busy={isStarting} onClick={askToStartOver}>
                    Start again
                  </Button>
                </div>
              )}
            </FollowingLog>
            {status === 'listening' && !hasSpoken && (
              <Suggestions key={id} texts={page.suggestions} onChoose={(text) => send(newMessage(text))} />
            )}
            {reconnecting && <Callout className="mx-3 mb-2 text-sm">Reconnecting…</Callout>}
            {uploading && <Callout className="wrap-anywhere mx-3 mb-2 text-sm">Sending {uploading}…</Callout>}
            {trouble && (
              <Callout tone="failed" className="mx-3 mb-2 text-sm">
                {trouble.message}
              </Callout>
            )}
            {status !== 'ended' && (
              <Composer
                onSend={send}
                takesFile={page.attachments}
                dictation={(add) =>
                  page.listens && (
                    <Dictate key={id} token={visit.token} chatId={id} onText={add} onRecording={aloud.setIsRecording} />
                  )
                }
                // On a phone the keyboard would cover the greeting.
                takesLostFocus={
                  status === 'listening' && document.hasFocus() && !matchMedia('(pointer: coarse)').matches
                }
                className="border-t p-3"
              />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

function MessageBubble({
  message: { role, text, file, sources, by },
}: {
  message: Chat['messages'][number];
}): ReactNode {
  return (
    <Bubble speaker={role} file={file} caption={by}>
      {role === 'assistant' ? <ReplyText text={text} /> : text}
      <Sources sources={sources} />
    </Bubble>
  );
}

/** A greeting answers nothing, so it is not rated. */
function isReply(messages: Chat['messages'], place: number): boolean {
  const first = messages.findIndex(({ role }) => role === 'user');
  return messages[place]?.role === 'assistant' && !messages[place].notice && first >= 0 && first < place;
}
