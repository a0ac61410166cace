import type { PublicChat } from '@signalbox/contracts/chat';
import { MessagesSquare } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { FromFrame, ToFrame } from '../../flow-ui/chat/frame-messages.ts';
import { Button } from '../../ui/button.tsx';
import { Empty } from '../../ui/states.tsx';

/** The very frame that a site shows. It waits to be asked for, as opening it starts a real chat. */
export function ChatPreview({ chat: { token, title, colour, suggestions } }: { chat: PublicChat }): ReactNode {
  const [isShown, setIsShown] = useState(false);
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    let chatId: string | null = null;
    const hear = ({ source, data }: MessageEvent<FromFrame>): void => {
      if (!source || source !== frame.current?.contentWindow) return;
      if (data.type === 'ready') source.postMessage({ type: 'visit', chatId } satisfies ToFrame, location.origin);
      else if (data.type === 'started') chatId = data.chatId;
      else if (data.type === 'close') setIsShown(false);
    };
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, []);
  return (
    <div className="flex h-112 overflow-hidden rounded-xl border bg-sunken">
      {isShown && token ? (
        <iframe
          key={JSON.stringify([title, colour, suggestions])}
          ref={frame}
          title="Preview"
          src={`/embed.html?chat=${token}`}
          className="size-full"
        />
      ) : (
        <Empty
          icon={MessagesSquare}
          title="See what visitors see"
          action={
            <Button disabled={!token} onClick={() => setIsShown(true)}>
              Show a preview
            </Button>
          }
        >
          {token ? 'It is a real chat with the published version.' : 'Open the chat to visitors first.'}
        </Empty>
      )}
    </div>
  );
}
