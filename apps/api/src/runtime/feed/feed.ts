import type { WebSocket } from '@fastify/websocket';
import type { FeedMessage } from '@signalbox/contracts/feed';
import { hasEnded } from '@signalbox/contracts/runs';
import pLimit from 'p-limit';
import { type Subscriber, serveSocket } from '../../platform/http/serve-socket.ts';
import type { Platform } from '../../platform/platform.ts';
import { readLogPage } from '../log/read-log.ts';
import { readStanding } from '../log/summaries.ts';
import { runLogged, runText, runWatched } from '../log/topics.ts';

type FeedDeps = Pick<Platform, 'database' | 'pubsub' | 'log'>;

/** Model text is dropped for a client that has this much unread. The call's answer brings it all later. */
const TEXT_BACKLOG_BYTES = 64 * 1024;

/** A page can be many megabytes, and takes thrice that while it is read. So few are read at once, and none is kept. */
const reading = pLimit(4);

/** Sends a run's log as it grows. It reads a page only when the last has gone out, so a slow client costs one page. */
export async function feedRun(deps: FeedDeps, socket: WebSocket, runId: string, after: number): Promise<void> {
  const stopListening = deps.pubsub.subscribe(runText(runId), (piece) => {
    if (socket.bufferedAmount < TEXT_BACKLOG_BYTES) socket.send(JSON.stringify(piece));
  });
  await serveSocket<FeedMessage>(deps, socket, (subscriber) => follow(deps, subscriber, runId, after));
  stopListening();
}

async function follow(
  deps: FeedDeps,
  { send, gone }: Subscriber<FeedMessage>,
  runId: string,
  after: number,
): Promise<void> {
  const { pubsub, database } = deps;
  let seq = after;
  let told: string | undefined;
  for await (const _ of pubsub.changes(runLogged(runId), gone)) {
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
    if (told === undefined) pubsub.publish(runWatched(runId));
    const standing = `${seq} ${lastSeq} ${run.status}`;
    // A page may have brought more than the row knew of. The signal for that is on its way.
    if (standing !== told && (seq === lastSeq || seq === after)) await send({ type: 'run', run });
    told = standing;
    if (hasEnded(run.status)) return;
  }
}
