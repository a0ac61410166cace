import type { Topic } from '../../platform/pubsub/topic.ts';

/** A review was opened, decided or withdrawn. */
export const REVIEWS_CHANGED: Topic = 'reviews-changed';
