import type { Topic } from '../../platform/pubsub/topic.ts';

/** There may be rows to run, or rows under way that are no longer wanted. */
export const EVALUATIONS_CHANGED: Topic = 'evaluations-changed';
