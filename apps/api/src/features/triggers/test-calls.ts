import type { HeardCall } from '@signalbox/contracts/triggers';
import type { Fields, WebhookRequest } from '@signalbox/graph';
import { storable } from '../../platform/database/storable.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Content } from './body/content.ts';
import { inputOf } from './body/input-of.ts';
import type { TriggerDeps } from './deps.ts';

/** How long someone's wait lasts, and then how long the call that came is kept for them. */
export const LISTEN_MS = 10 * 60_000;
const KEEP_MS = 60 * 60_000;

export interface Listener {
  id: string;
  personId: string;
}

const stillWaiting = () => ({ heard: null, expiresAt: { gt: new Date() } });

/** Gives each listener the call, unless another came first. False if nobody was given it. */
export async function hear(
  { db, files }: TriggerDeps,
  listeners: Listener[],
  call: { content: Content; request: WebhookRequest; inputs: Fields | undefined },
): Promise<boolean> {
  let wasHeard = false;
  for (const { id, personId } of listeners) {
    // Its files count as the listener's own uploads, so that their previews may open them.
    const { input } = await inputOf(call.content, call.inputs, (upload) =>
      files.store(upload, { uploadedBy: personId }),
    );
    const heard: HeardCall = { at: new Date().toISOString(), input, request: call.request };
    const { count } = await db.testCall.updateMany({
      where: { id, ...stillWaiting() },
      data: { heard: JSON.stringify(heard), refusal: null, expiresAt: new Date(Date.now() + KEEP_MS) },
    });
    wasHeard ||= count > 0;
  }
  return wasHeard;
}

/** The listeners go on waiting, and learn only why a call was turned away. */
export async function noteRefusal({ db }: TriggerDeps, listeners: Listener[], error: unknown): Promise<void> {
  if (listeners.length === 0 || !(error instanceof ApiError)) return;
  await db.testCall.updateMany({
    where: { id: { in: listeners.map(({ id }) => id) }, ...stillWaiting() },
    data: { refusal: storable(error.message.slice(0, 500)) },
  });
}

export async function deleteExpiredTestCalls({ db }: TriggerDeps): Promise<void> {
  await db.testCall.deleteMany({ where: { expiresAt: { lte: new Date() } } });
}
