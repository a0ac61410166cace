import type { Topic } from '../../platform/pubsub/topic.ts';

/** A chat was handed over, changed hands or was let go. */
export const HANDOVERS_CHANGED: Topic = 'handovers-changed';
