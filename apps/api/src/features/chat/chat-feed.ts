import type { ChatFeedMessage } from '@signalbox/contracts/chat';
import { withPiece } from '@signalbox/contracts/feed';
import { ACCESS_CHANGED } from '../../platform/access/access.ts';
import type { Subscriber } from '../../platform/http/serve-socket.ts';
import { Wakeup } from '../../platform/process/wakeup.ts';
import { runCommanded, runLogged, runText, runWatched } from '../../runtime/log/topics.ts';
import { type ChatHandle, ChatReader } from './chat-reader.ts';
import type { ChatDeps } from './deps.ts';

/** How soon a quiet chat shows a change whose signal was lost. */
const REFRESH_MS = 5000;

/** Sends the chat whenever it changes, and the reply as it is written. `find` throws once the chat is no longer open. */
export async function feedChat(
  deps: ChatDeps,
  { send, gone }: Subscriber<ChatFeedMessage>,
  find: () => Promise<ChatHandle>,
): Promise<void> {
  const { pubsub } = deps;
  const handle = await find();
  const reader = new ChatReader(deps, handle);
  const wakeup = new Wakeup();
  // Text can come before the log has said whether it is meant for the user, so that is asked only when it is sent.
  const texts = new Map<string, string>();
  let readAt = 0;
  const readSoon = (): void => {
    readAt = 0;
    wakeup.wake();
  };
  const stops = [
    pubsub.subscribe(runLogged(handle.runId), readSoon),
    pubsub.subscribe(runCommanded(handle.runId), readSoon),
    pubsub.subscribe(ACCESS_CHANGED, readSoon),
    pubsub.subscribe(runText(handle.runId), (piece) => {
      texts.set(piece.call, withPiece(texts.get(piece.call) ?? '', piece));
      wakeup.wake();
    }),
  ];
  gone.addEventListener('abort', wakeup.wake);
  pubsub.publish(runWatched(handle.runId));

  let told = { chat: '', text: '' };
  try {
    for (; !gone.aborted; await wakeup.wait(REFRESH_MS)) {
      if (Date.now() - readAt >= REFRESH_MS / 2) {
        readAt = Date.now();
        await find();
        const chat = await reader.read();
        const json = JSON.stringify(chat);
        if (json !== told.chat) {
          await send({ type: 'chat', chat });
          told = { chat: json, text: '' };
        }
        if (chat.status === 'ended') return;
      }
      const text = reader.speaking.flatMap((call) => texts.get(call) ?? []).join('\n\n');
      if (text !== told.text) await send({ type: 'text', text });
      told.text = text;
    }
  } catch (error) {
    if (await deps.db.run.count({ where: { id: handle.runId } })) throw error;
    // Told that there is no such chat, a page would start another, and so bring back a user who has just been erased.
    await send({ type: 'chat', chat: { id: handle.id, status: 'ended', messages: [] } });
  } finally {
    for (const stop of stops) stop();
  }
}
