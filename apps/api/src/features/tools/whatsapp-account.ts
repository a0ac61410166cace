import { TOOLS_PAGE } from '@signalbox/providers/problem';
import type { WhatsAppAccount } from '@signalbox/providers/tools/whatsapp';
import { StoredSetting } from '../../platform/database/stored-setting.ts';
import { unseal } from '../../platform/secrets/unseal.ts';
import type { ToolDeps } from './deps.ts';

export interface SavedWhatsApp {
  baseUrl: string;
  phoneNumberId: string;
  sealedToken: string;
  /** Why its latest test failed. */
  problem: string | null;
}

export const savedWhatsApp = new StoredSetting<SavedWhatsApp>('whatsapp account');

interface SavedWebhook {
  sealedAppSecret: string;
  verifyTokenHash: string | null;
  /** The flow that answers. */
  flowId: string | null;
}

export const savedWebhook = new StoredSetting<SavedWebhook>('whatsapp webhook');
/** Apart from the rest, as Meta's calls write it, and must not undo what an admin saves meanwhile. */
export const webhookVerified = new StoredSetting<true>('whatsapp webhook verified');

export async function findWhatsAppAccount({
  db,
  secrets,
}: Pick<ToolDeps, 'db' | 'secrets'>): Promise<WhatsAppAccount | undefined> {
  const saved = await savedWhatsApp.read(db);
  if (!saved) return undefined;
  return {
    baseUrl: saved.baseUrl,
    phoneNumberId: saved.phoneNumberId,
    accessToken: unseal(secrets, saved.sealedToken, TOOLS_PAGE),
  };
}
