import type { Db } from '../../platform/database/database.ts';
import type { DeliveryStatus, IncomingMessage } from './notifications.ts';

/** Meta sends messages that were written together in calls of their own, which can overtake each other. */
const SETTLE_MS = 300;

/** Stores what is new. Each write can be made twice, as Meta repeats a whole call that failed halfway. */
export async function storeMessages(db: Db, messages: IncomingMessage[]): Promise<void> {
  const receivedAt = new Date();
  const senders = new Set<string>();
  for (const [place, { sender, ...message }] of messages.entries()) {
    if (await db.whatsAppIncoming.count({ where: { id: message.id, text: null } })) continue;
    const senderId = await findSender(db, sender);
    await db.whatsAppIncoming.createMany({ data: { ...message, senderId, receivedAt, place }, skipDuplicates: true });
    senders.add(senderId);
  }
  if (senders.size === 0) return;
  const dueAt = new Date(Date.now() + SETTLE_MS);
  const where = { id: { in: [...senders] }, OR: [{ dueAt: null }, { dueAt: { gt: dueAt } }] };
  await db.whatsAppSender.updateMany({ where, data: { dueAt } });
}

/** A number that comes with another user id has passed to someone else, who must not get the earlier chat. */
async function findSender(db: Db, { userId, phone, name }: IncomingMessage['sender']): Promise<string> {
  const known =
    (userId && (await db.whatsAppSender.findUnique({ where: { userId } }))) ||
    (phone && (await db.whatsAppSender.findFirst({ where: { phone, ...(userId && { userId: null }) } })));
  const id = known ? known.id : String(userId ?? phone);
  if (!known) await db.whatsAppSender.createMany({ data: { id, userId, phone, name }, skipDuplicates: true });
  else await db.whatsAppSender.updateMany({ where: { id }, data: { userId, phone: phone ?? null, name } });
  return id;
}

/** Statuses come in any order, and a message that reached one of a person's devices was delivered. */
export async function storeStatuses(db: Db, statuses: DeliveryStatus[]): Promise<void> {
  if (statuses.length === 0) return;
  const receivedAt = new Date();
  await db.whatsAppStatus.createMany({ data: statuses.map((each) => ({ ...each, receivedAt })), skipDuplicates: true });
  const delivered = statuses.flatMap(({ messageId, error }) => (error === null ? messageId : []));
  const where = { messageId: { in: delivered }, error: { not: null } };
  if (delivered.length > 0) await db.whatsAppStatus.updateMany({ where, data: { error: null } });
}
