import type { PublicChat } from '@signalbox/contracts/chat';
import { MessagesSquare } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { api } from '../../api/client.ts';
import type { FromFrame, ToFrame } from '../../flow-ui/chat/frame-messages.ts';
import { useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Empty } from '../../ui/states.tsx';
import { toastError } from '../../ui/toast.ts';

/** The very frame that a site shows. It waits to be asked for, as opening it starts a real chat. */
export function ChatPreview({ chat }: { chat: PublicChat }): ReactNode {
  const { token, title, colour, suggestions, signedOnly, speech } = chat;
  const id = useSessionState((state) => state.flowId);
  const [isShown, setIsShown] = useState(false);
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    let chatId: string | null = null;
    const introduce = async (to: MessageEventSource): Promise<void> => {
      const signed = signedOnly ? await api.post('/flows/:id/public-chat/preview-user', { params: { id } }) : {};
      to.postMessage({ type: 'visit', chatId, ...signed } satisfies ToFrame, { targetOrigin: location.origin });
    };
    const hear = ({ source, data }: MessageEvent<FromFrame>): void => {
      if (!source || source !== frame.current?.contentWindow) return;
      if (data.type === 'ready') introduce(source).catch(toastError);
      else if (data.type === 'started') chatId = data.chatId;
      else if (data.type === 'close') setIsShown(false);
    };
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, [id, signedOnly]);
  return (
    <div className="flex h-112 overflow-hidden rounded-xl border bg-sunken">
      {isShown && token ? (
        <iframe
          key={JSON.stringify([title, colour, suggestions, signedOnly, speech])}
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
