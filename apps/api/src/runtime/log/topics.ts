import type { TextPiece } from '@signalbox/contracts/feed';
import type { Topic } from '../../platform/pubsub/topic.ts';

/** The run's log has grown. */
export const runLogged = (runId: string): Topic => `logged:${runId}`;
/** It has ended, or needs a person. */
export const runRested = (runId: string): Topic => `rested:${runId}`;
/** A command waits for its worker. */
export const runCommanded = (runId: string): Topic => `commanded:${runId}`;
/** Somebody began to watch it, and lacks the model text so far. */
export const runWatched = (runId: string): Topic => `watched:${runId}`;
/** A model wrote more. */
export const runText = (runId: string): Topic<TextPiece> => `text:${runId}`;

/** Some real run has failed, was capped or aborted, or completed with failures. */
export const RUN_WENT_WRONG: Topic = 'run-went-wrong';
