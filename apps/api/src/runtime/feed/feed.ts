import type { WebSocket } from '@fastify/websocket';
import type { FeedMessage } from '@signalbox/contracts/feed';
import { hasEnded } from '@signalbox/contracts/runs';
import pLimit from 'p-limit';
import type { Context } from '../../platform/context.ts';
import { type Subscriber, serveSocket } from '../../platform/http/serve-socket.ts';
import { readLogPage } from '../log/read-log.ts';
import { readStanding } from '../log/summaries.ts';

/** Model text is dropped for a client that has this much unread. The call's answer brings it all later. */
const TEXT_BACKLOG_BYTES = 64 * 1024;

/** A page can be many megabytes, and takes thrice that while it is read. So few are read at once, and none is kept. */
const reading = pLimit(4);

/** Sends a run's log as it grows. It reads a page only when the last has gone out, so a slow client costs one page. */
export async function feedRun(context: Context, socket: WebSocket, runId: string, after: number): Promise<void> {
  const stopListening = context.signals.on(`text:${runId}`, ({ piece }) => {
    if (socket.bufferedAmount < TEXT_BACKLOG_BYTES) socket.send(JSON.stringify(piece));
  });
  await serveSocket<FeedMessage>(context, socket, (subscriber) => follow(context, subscriber, runId, after));
  stopListening();
}

async function follow(
  context: Context,
  { send, gone }: Subscriber<FeedMessage>,
  runId: string,
  after: number,
): Promise<void> {
  const { signals, database } = context;
  let seq = after;
  let told: string | undefined;
  for await (const _ of signals.changes(`logged:${runId}`, gone)) {
    // The row is read first, so a run that has ended has all of its log in the pages that follow.
    const { lastSeq, run } = await readStanding(database.pool, runId);
    while (seq < lastSeq) {
      const page = await reading(async () => {
        const entries = await readLogPage(database.pool, runId, seq);
        return { sent: send({ type: 'entries', entries }), lastSeq: entries.at(-1)?.seq };
      });
      await page.sent;
      seq = page.lastSeq ?? lastSeq;
    }
    if (told === undefined) signals.send({ topic: `watched:${runId}` });
    const standing = `${seq} ${lastSeq} ${run.status}`;
    // A page may have brought more than the row knew of. The signal for that is on its way.
    if (standing !== told && (seq === lastSeq || seq === after)) await send({ type: 'run', run });
    told = standing;
    if (hasEnded(run.status)) return;
  }
}
