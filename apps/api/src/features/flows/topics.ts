import type { Topic } from '../../platform/pubsub/topic.ts';

/** A flow was published, activated, rolled back, unpublished or deleted. */
export const PUBLISHED_CHANGED: Topic<{ flowId: string }> = 'published-changed';
/** A draft was written, or its shared document was. */
export const DRAFT_CHANGED: Topic<{ flowId: string }> = 'draft-changed';
export const FLOW_SAVED: Topic<{ flowId: string; by: { id: string; name: string }; version: number }> = 'flow-saved';
