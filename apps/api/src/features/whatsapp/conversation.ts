import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { hasEnded, isAtWork } from '@signalbox/contracts/runs';
import type { Transaction } from '../../platform/database/database.ts';
import type { WhatsAppIncoming } from '../../platform/database/generated/client.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { readChat, type StoredChat } from '../chat/chat-store.ts';
import { startChat } from '../chat/conversation.ts';
import { postMessage } from '../runs/post-message.ts';
import { savedWebhook } from '../tools/whatsapp-account.ts';
import type { WhatsAppDeps } from './deps.ts';
import type { SenderLease } from './lease.ts';
import { addressOf, queueReplies, sendReplies } from './outbox.ts';
import { userIdOf } from './users.ts';

const LOOK_AGAIN_MS = 15_000;
/** After this, WhatsApp would refuse any answer. */
const ANSWERABLE_MS = 24 * 3_600_000;

/** Follows the log of the sender's chat, or with no id stops following. */
export type Watch = (runId: string | undefined) => void;

const soon = (): Date => new Date(Date.now() + LOOK_AGAIN_MS);

/**
 * Sends what the sender's chat has said, and gives it their next message. A chat gets one only while it listens, so
 * none is left unread in a chat that ends. Gives the time at which to look again, unless something will say so.
 */
export async function converse(deps: WhatsAppDeps, lease: SenderLease, watch: Watch): Promise<Date | undefined> {
  while (!deps.stopping.aborted) {
    const { runId } = lease.sender;
    watch(runId ?? undefined);
    const chat = runId ? await readChat(deps.database.pool, runId) : undefined;
    if (runId && chat) await queueReplies(deps, lease, runId, chat);
    const retryAt = await sendReplies(deps, lease);
    if (retryAt) return retryAt;
    if (runId && (!chat || hasEnded(chat.status))) {
      await leaveChat(deps, lease);
      continue;
    }
    if (chat && !listens(chat)) return isAtWork(chat.status) ? soon() : undefined;
    const message = await deps.db.whatsAppIncoming.findFirst({
      where: { senderId: lease.sender.id, text: { not: null } },
      orderBy: [{ sentAt: 'asc' }, { receivedAt: 'asc' }, { place: 'asc' }],
    });
    const problem = message && (await handOn(deps, lease, message));
    if ((problem ?? null) !== lease.sender.problem) await lease.update({ problem: problem ?? null });
    if (message && !problem) continue;
    // A person writes unasked.
    if (!chat?.state.handover) watch(undefined);
    if (!message) return undefined;
    await dropUnanswerable(deps, lease);
    return soon();
  }
  return new Date();
}

function listens({ status, state, commandsSent, commandsDone }: StoredChat): boolean {
  return status === 'waiting' && state.waitsForMessage && state.held.length === 0 && commandsSent === commandsDone;
}

/** Moves a message one step nearer to a chat, or says why it must wait. */
async function handOn(deps: WhatsAppDeps, lease: SenderLease, message: WhatsAppIncoming): Promise<string | undefined> {
  const flowId = (await savedWebhook.read(deps.db))?.flowId;
  if (!flowId || !(await deps.flows.published({ id: flowId }))) return 'No published flow answers messages.';
  const { runId } = lease.sender;
  if (!runId) return openChat(deps, lease, flowId, message);
  const onAccept = async (tx: Transaction): Promise<void> => {
    await lease.update({ openedBy: null }, tx);
    await tx.whatsAppIncoming.update({ where: { id: message.id }, data: { text: null } });
  };
  const sent = { text: String(message.text), idempotencyKey: undefined, onAccept };
  const isCurrent = await deps.db.run.count({ where: { id: runId, flowId } });
  const outcome = isCurrent ? await postMessage(deps, runId, sent, SERVER_LIMITS.messagesPerChat) : 'replaced';
  // One that has ended is read to its end first, on the next round.
  if (outcome === 'full' || outcome === 'replaced') await lease.update({ runId: null, openedBy: null });
  return undefined;
}

async function openChat(
  deps: WhatsAppDeps,
  lease: SenderLease,
  flowId: string,
  message: WhatsAppIncoming,
): Promise<string | undefined> {
  const from = addressOf(lease);
  const input = { from, name: lease.sender.name ?? '', message: message.text };
  // Should the process stop just here, the next one gets the same run.
  const idempotencyKey = hashOf(JSON.stringify(['whatsapp', message.id]));
  try {
    const user = userIdOf(lease.sender);
    const runId = await startChat(deps, {
      flowId,
      input,
      user,
      idempotencyKey,
      startedBy: `WhatsApp ${from}`,
      depth: 0,
    });
    await lease.update({ runId, openedBy: message.id, linesRead: 0, seqRead: 0 });
    return undefined;
  } catch (error) {
    if (error instanceof ApiError) return error.message;
    throw error;
  }
}

/** A flow that ends without listening has had its first message as input. That must not start it again. */
function leaveChat({ db }: WhatsAppDeps, lease: SenderLease): Promise<void> {
  const { openedBy } = lease.sender;
  return db.$transaction(async (tx) => {
    await lease.update({ runId: null, openedBy: null }, tx);
    if (openedBy) await tx.whatsAppIncoming.updateMany({ where: { id: openedBy }, data: { text: null } });
  });
}

async function dropUnanswerable({ db, log }: WhatsAppDeps, { sender }: SenderLease): Promise<void> {
  const where = { senderId: sender.id, text: { not: null }, receivedAt: { lt: new Date(Date.now() - ANSWERABLE_MS) } };
  const { count } = await db.whatsAppIncoming.updateMany({ where, data: { text: null } });
  if (count > 0) log.warn({ count, problem: sender.problem }, 'WhatsApp messages waited for a day, and were dropped');
}
