import type { ChatBubble } from '@signalbox/contracts/chat';
import type { FromFrame, ToFrame } from '../../flow-ui/chat/frame-messages.ts';
import { showBubble } from './bubble.ts';

// This is /embed.js. It runs in other people's pages, so it imports no library and leaves no global.

/** A page that changes without loading may add the tag again, perhaps for another user. The latest tag counts. */
const NEW_TAG = 'signalbox:new-tag';

async function start(tag: HTMLScriptElement): Promise<void> {
  const life = new AbortController();
  const { signal } = life;
  dispatchEvent(new Event(NEW_TAG));
  addEventListener(NEW_TAG, () => life.abort(), { signal });

  const { origin } = new URL(tag.src);
  const token = encodeURIComponent(tag.dataset.chat ?? '');
  const response = await fetch(`${origin}/api/public/chat/${token}/bubble`).catch(() => undefined);
  if (!response?.ok) throw new Error(`Check data-chat, that the chat is on, and that it lists ${location.origin}.`);
  const look: ChatBubble = await response.json();
  if (!document.body) await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  // Some loaders take out every tag that they have run, so this can be taken for signing out only if it names a user.
  if (signal.aborted || (!tag.isConnected && tag.dataset.user)) return;

  const frame = document.createElement('iframe');
  frame.src = `${origin}/embed.html?chat=${token}`;
  if (look.speech) frame.allow = 'microphone; autoplay';
  const bubble = showBubble(look, frame);
  const storageKey = `signalbox.chat.${token}`;
  const introduce = (): void => {
    const chatId = ifStorable(() => localStorage.getItem(storageKey)) ?? null;
    const visit: ToFrame = { type: 'visit', user: tag.dataset.user || undefined, input: inputOf(tag), chatId };
    frame.contentWindow?.postMessage(visit, origin);
  };
  const followTag = (): void => {
    // What was said before signing in is not for whoever has the browser after signing out.
    if (tag.dataset.user) ifStorable(() => localStorage.removeItem(storageKey));
    bubble.setHidden(look.signedOnly && !tag.dataset.user);
    introduce();
  };
  const hear = ({ source, origin: from, data }: MessageEvent<FromFrame>): void => {
    if (source !== frame.contentWindow || from !== origin) return;
    if (data.type === 'ready') {
      bubble.ready();
      introduce();
    } else if (data.type === 'close') bubble.close();
    else if (data.type === 'started') ifStorable(() => localStorage.setItem(storageKey, data.chatId));
  };
  addEventListener('message', hear, { signal });
  addEventListener('storage', ({ key }) => key === storageKey && introduce(), { signal });

  const changes = new MutationObserver(followTag);
  changes.observe(tag, { attributeFilter: ['data-user', 'data-input'] });
  const removal = new MutationObserver(() => tag.isConnected || life.abort());
  if (tag.parentNode) removal.observe(tag.parentNode, { childList: true });
  signal.addEventListener('abort', () => {
    for (const observer of [changes, removal]) observer.disconnect();
    bubble.remove();
  });
  followTag();
}

function inputOf({ dataset }: HTMLScriptElement): ToFrame['input'] {
  try {
    return dataset.input ? JSON.parse(dataset.input) : undefined;
  } catch (error) {
    console.error('Signalbox: data-input is not JSON, so it was left out.', error);
    return undefined;
  }
}

/** A visitor may have forbidden storage. Their chat then lasts as long as the page. */
function ifStorable<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

start(document.currentScript as HTMLScriptElement).catch((error: Error) =>
  console.error(`Signalbox: the chat is not shown. ${error.message}`),
);
