import type { PresenceMessage } from '@signalbox/contracts/flows';
import type { Topic } from '../../platform/pubsub/topic.ts';

/** A flow was published, activated, rolled back, unpublished or deleted. */
export const PUBLISHED_CHANGED: Topic<{ flowId: string }> = 'published-changed';
/** A draft was written, or its shared document was. */
export const DRAFT_CHANGED: Topic<{ flowId: string }> = 'draft-changed';
export const PRESENCE_CHANGED: Topic<{ flowId: string }> = 'presence-changed';
export const FLOW_SAVED: Topic<{ flowId: string } & Omit<Extract<PresenceMessage, { type: 'saved' }>, 'type'>> =
  'flow-saved';
