import type { Topic } from '../../platform/pubsub/topic.ts';

/** Some sender has a new time at which to be looked after. */
export const SENDER_DUE: Topic = 'whatsapp-sender-due';
