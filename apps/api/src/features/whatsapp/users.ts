import { WHATSAPP_USER_PREFIX } from '@signalbox/contracts/users';
import type { Db } from '../../platform/database/database.ts';
import type { WhatsAppSender } from '../../platform/database/generated/client.ts';

/** Meta's own id comes first, as a number may pass to someone else. */
export function userIdOf({ userId, phone }: WhatsAppSender): string {
  return `${WHATSAPP_USER_PREFIX}${userId ?? phone}`;
}

/** Deletes the sender who is this user, with their name, their number and the messages that no chat has taken yet. */
export async function eraseSender(db: Db, user: string): Promise<void> {
  if (!user.startsWith(WHATSAPP_USER_PREFIX)) return;
  const id = user.slice(WHATSAPP_USER_PREFIX.length);
  await db.whatsAppSender.deleteMany({ where: { OR: [{ userId: id }, { id }, { userId: null, phone: id }] } });
}
