import type { WebSocket } from '@fastify/websocket';
import { FEED_CLOSE, type FeedMessage } from '@signalbox/contracts/feed';
import { hasEnded } from '@signalbox/contracts/runs';
import type { Context } from '../context.ts';
import { ApiError } from '../http/api-error.ts';
import { readLogPage } from '../runs/store/read-log.ts';
import { readStanding } from '../runs/store/summaries.ts';

/** Model text is dropped for a client that has this much unread. The call's answer brings it all later. */
const TEXT_BACKLOG_BYTES = 64 * 1024;
const TRY_AGAIN_LATER = 1013;

/** Sends a run's log as it grows. It reads a page only when the last has gone out, so a slow client costs one page. */
export async function feedRun(context: Context, socket: WebSocket, runId: string, after: number): Promise<void> {
  const { signals, log } = context;
  const closed = new AbortController();
  socket.on('close', () => closed.abort());
  const stopListening = signals.on(`text:${runId}`, ({ piece }) => {
    if (socket.bufferedAmount < TEXT_BACKLOG_BYTES) socket.send(JSON.stringify(piece));
  });
  try {
    await follow(context, socket, runId, after, closed.signal);
    socket.close(FEED_CLOSE.ended);
  } catch (err) {
    if (err instanceof ApiError) return socket.close(FEED_CLOSE.notFound, 'There is no such run');
    log.debug({ err, runId }, 'A feed was cut');
    socket.close(TRY_AGAIN_LATER);
  } finally {
    stopListening();
  }
}

async function follow(
  context: Context,
  socket: WebSocket,
  runId: string,
  after: number,
  until: AbortSignal,
): Promise<void> {
  const { signals, db, database } = context;
  let seq = after;
  let told: string | undefined;
  for await (const _ of signals.changes(`logged:${runId}`, until)) {
    // The row is read first, so a run that has ended has all of its log in the pages that follow.
    const { lastSeq, run } = await readStanding(db, runId);
    while (seq < lastSeq) {
      const entries = await readLogPage(database.pool, runId, seq);
      await send(socket, { type: 'entries', entries });
      seq = entries.at(-1)?.seq ?? lastSeq;
    }
    if (told === undefined) signals.send({ topic: `watched:${runId}` });
    const standing = `${seq} ${lastSeq} ${run.status}`;
    // A page may have brought more than the row knew of. The signal for that is on its way.
    if (standing !== told && (seq === lastSeq || seq === after)) await send(socket, { type: 'run', run });
    told = standing;
    if (hasEnded(run.status)) return;
  }
}

function send(socket: WebSocket, message: FeedMessage): Promise<void> {
  return new Promise((resolve, reject) => {
    socket.send(JSON.stringify(message), (error) => (error ? reject(error) : resolve()));
  });
}
