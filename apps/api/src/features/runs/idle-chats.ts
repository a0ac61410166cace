import { SIGNALBOX } from '../../platform/audit/audit.ts';
import { postCommand } from '../../runtime/log/commands.ts';
import type { RunDeps } from './deps.ts';

const HOUR_MS = 3_600_000;
const PAGE = 200;

/** A run gets a new lease with each message, so `leasedAt` is when it last heard anything. */
const WAITING_CHATS = { status: 'waiting', chat: true, version: { not: null } };

/** Ends the real chats that have waited this long for a message. Gives the time at which the next one will have. */
export async function endIdleChats(deps: RunDeps, hours: number): Promise<Date | null> {
  const { db, stopping } = deps;
  const cutoff = new Date(Date.now() - hours * HOUR_MS);
  const reason = `No message came for ${hours === 1 ? 'an hour' : `${hours.toLocaleString('en')} hours`}.`;
  let after: string | undefined;
  do {
    const chats = await db.run.findMany({
      where: { ...WAITING_CHATS, leasedAt: { lte: cutoff }, id: { gt: after } },
      select: { id: true, lastSeq: true },
      orderBy: { id: 'asc' },
      take: PAGE,
    });
    for (const chat of chats) if (!stopping.aborted) await endIfUnchanged(deps, chat, reason);
    after = chats.at(-1)?.id;
  } while (after && !stopping.aborted);
  const { _min } = await db.run.aggregate({
    where: { ...WAITING_CHATS, leasedAt: { gt: cutoff } },
    _min: { leasedAt: true },
  });
  return _min.leasedAt && new Date(_min.leasedAt.getTime() + hours * HOUR_MS);
}

async function endIfUnchanged(
  { db, runs }: RunDeps,
  { id, lastSeq }: { id: string; lastSeq: number },
  reason: string,
): Promise<void> {
  // A chat that waits for a reviewer or a policy is not idle: its user is the one who waits.
  const last = (await runs.log(id, lastSeq - 1)).at(-1)?.event;
  if (last?.type !== 'run-waiting' || last.for !== 'message') return;
  const posted = await db.$transaction(async (tx) => {
    const isUnchanged = await tx.$executeRaw`
      select from runs where id = ${id}::uuid and status = 'waiting' and "lastSeq" = ${lastSeq} for no key update`;
    return isUnchanged ? postCommand(tx, id, { type: 'cancel-requested', by: SIGNALBOX.name, reason }) : undefined;
  });
  if (posted) await runs.deliver(posted);
}
