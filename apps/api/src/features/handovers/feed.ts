import type { HandoverFeedMessage } from '@signalbox/contracts/handovers';
import type { SignedIn } from '../../platform/access/caller.ts';
import type { Subscriber } from '../../platform/http/serve-socket.ts';
import { Wakeup } from '../../platform/process/wakeup.ts';
import { runLogged } from '../../runtime/log/topics.ts';
import { keepChatsOf } from './deadlines.ts';
import type { HandoverDeps } from './deps.ts';
import { openRunsOf } from './inbox.ts';
import { HANDOVERS_CHANGED } from './topics.ts';

/** How soon an inbox shows a change whose signal was lost, and how often its person is noted as there. */
const REFRESH_MS = 30_000;

/** Says when the inbox, or any open chat in it, has changed. */
export async function feedInbox(
  { db, pubsub }: HandoverDeps,
  person: SignedIn,
  { send, gone }: Subscriber<HandoverFeedMessage>,
): Promise<void> {
  const wakeup = new Wakeup();
  const stopListening = pubsub.subscribe(HANDOVERS_CHANGED, wakeup.wake);
  const watched = new Map<string, () => void>();
  let seenAt = 0;
  gone.addEventListener('abort', wakeup.wake);
  try {
    for (; !gone.aborted; await wakeup.wait(REFRESH_MS)) {
      if (Date.now() - seenAt >= REFRESH_MS) {
        seenAt = Date.now();
        await keepChatsOf(db, person);
      }
      const open = new Set(await openRunsOf(db, person));
      for (const [runId, stop] of watched) if (!open.has(runId) && watched.delete(runId)) stop();
      for (const runId of open)
        if (!watched.has(runId)) watched.set(runId, pubsub.subscribe(runLogged(runId), wakeup.wake));
      await send({ type: 'handovers-changed' });
    }
  } finally {
    for (const stop of [stopListening, ...watched.values()]) stop();
  }
}
