import type { Topic } from '../../platform/pubsub/topic.ts';

/** A flow's clocks may have been set or removed. */
export const CLOCKS_CHANGED: Topic = 'clocks-changed';
