import { isObject } from '@signalbox/conditions';
import { CallProblem, RetryableError } from '@signalbox/providers/problem';
import { whatsAppTool } from '@signalbox/providers/tools/whatsapp';
import type { Prisma, WhatsAppOutgoing } from '../../platform/database/generated/client.ts';
import { storable } from '../../platform/database/storable.ts';
import { readLines, type StoredChat } from '../chat/chat-store.ts';
import { textWithSources, withPublicSources } from '../chat/sources.ts';
import { withOutcomes } from '../tools/outcomes.ts';
import { findWhatsAppAccount } from '../tools/whatsapp-account.ts';
import type { WhatsAppDeps } from './deps.ts';
import type { SenderLease } from './lease.ts';
import { splitReply } from './split-reply.ts';

/** The pauses between attempts grow fourfold, as Meta asks after too many messages to one person. */
const ATTEMPTS = 6;
const NOT_SENT_AGAIN = 'It may have been delivered, so it was not sent again.';

const padded = (number: number): string => String(number).padStart(6, '0');

export function addressOf({ sender }: SenderLease): string {
  return String(sender.phone ?? sender.userId);
}

/** Queues what the chat has said since it was last read. */
export async function queueReplies(
  { db, database }: WhatsAppDeps,
  lease: SenderLease,
  runId: string,
  { state, lastSeq }: StoredChat,
): Promise<void> {
  const { id: senderId, linesRead, seqRead } = lease.sender;
  if (seqRead === lastSeq) return;
  const lines = await withPublicSources(db, await readLines(database.pool, runId, linesRead, state.lines));
  const common = { runId, senderId, to: addressOf(lease), state: 'queued' as const, createdAt: new Date() };
  const data = lines.flatMap((message, line) =>
    (message.role === 'user' ? [] : splitReply(storable(textWithSources(message)))).map((part, place) => ({
      ...common,
      id: `${runId} ${padded(linesRead + line)} ${padded(place)}`,
      text: part,
    })),
  );
  await db.$transaction(async (tx) => {
    await lease.update({ linesRead: linesRead + lines.length, seqRead: lastSeq }, tx);
    await tx.whatsAppOutgoing.createMany({ data, skipDuplicates: true });
  });
}

/** Sends the queue, each after the one before has been taken or given up. Gives the time to go on at, if any is left. */
export async function sendReplies(deps: WhatsAppDeps, lease: SenderLease): Promise<Date | undefined> {
  const { db, stopping } = deps;
  const replies = await db.whatsAppOutgoing.findMany({
    where: { senderId: lease.sender.id, state: { in: ['queued', 'sending'] } },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
  for (const reply of replies) {
    if (stopping.aborted) return new Date();
    if (reply.retryAt && reply.retryAt > new Date()) return reply.retryAt;
    const outcome = await send(deps, lease, reply);
    await db.whatsAppOutgoing.updateMany({ where: { id: reply.id }, data: outcome });
    if (outcome.retryAt) return outcome.retryAt;
  }
  return undefined;
}

type Outcome = Prisma.WhatsAppOutgoingUpdateManyMutationInput & { retryAt?: Date };

/** The Cloud API takes no idempotency key, so only what it has certainly not taken is tried again. */
async function send(deps: WhatsAppDeps, lease: SenderLease, reply: WhatsAppOutgoing): Promise<Outcome> {
  const { id, to, text, state, attempts } = reply;
  if (state === 'sending') return { state: 'failed', error: `The server stopped while sending it. ${NOT_SENT_AGAIN}` };
  const delivery = { mayHaveActed: false };
  try {
    const [network, account] = await Promise.all([deps.toolbox.network(), findWhatsAppAccount(deps)]);
    await deps.db.$transaction(async (tx) => {
      await lease.update({}, tx);
      await tx.whatsAppOutgoing.updateMany({ where: { id }, data: { state: 'sending', attempts: attempts + 1 } });
    });
    const tool = withOutcomes(deps, whatsAppTool({ network, findAccount: async () => account }));
    const sent = await tool.call({ to, text }, { delivery });
    return { state: 'sent', messageId: isObject(sent) ? storable(String(sent.messageId)) : null };
  } catch (thrown) {
    if (!(thrown instanceof CallProblem)) throw thrown;
    const error = storable(thrown.message);
    if (delivery.mayHaveActed) return { state: 'failed', error: `${error} ${NOT_SENT_AGAIN}` };
    if (!(thrown instanceof RetryableError) || attempts + 1 >= ATTEMPTS) return { state: 'failed', error };
    return { state: 'queued', retryAt: new Date(Date.now() + 4 ** attempts * 1000) };
  }
}
