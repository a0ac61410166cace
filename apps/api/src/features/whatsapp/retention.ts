import type { Db } from '../../platform/database/database.ts';

/** Meta repeats a call for up to seven days. */
const REMEMBERED_MS = 8 * 86_400_000;

/** What is sent is deleted with its run. This deletes the rest, once no repeat of it can come. */
export async function forgetOldMessages(db: Db): Promise<void> {
  const cutoff = new Date(Date.now() - REMEMBERED_MS);
  await db.whatsAppIncoming.deleteMany({ where: { receivedAt: { lt: cutoff }, text: null } });
  await db.$executeRaw`
    delete from whatsapp_statuses status where "receivedAt" < ${cutoff}
    and (error is null or not exists (select from whatsapp_outgoing where "messageId" = status."messageId"))`;
  await db.whatsAppSender.deleteMany({ where: { runId: null, dueAt: null, heldBy: null, incoming: { none: {} } } });
}
