import type { Flow, Script } from '@signalbox/graph';
import type { KeptAnswers } from './kept-answers.ts';

/** What a preview runs on, stored with it so that any worker can carry it on. */
export interface PreviewSetup {
  flow: Flow;
  script?: Script;
  kept?: KeptAnswers;
  breakpoints?: string[];
  stepping?: boolean;
}
