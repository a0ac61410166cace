import type { RunEvent } from '@signalbox/engine';
import type { Outcome, Script } from '@signalbox/graph';

/** What a change does to any run. Both versions get the same input, and the same answer to each call that is the same. */
export interface Behaviour {
  /** True where every run is proved to take the same path to the same outcome. Null where that is neither proved nor refuted. */
  same: boolean | null;
  /** What is newly approved comes first, then other changes of outcome. */
  differences: Difference[];
  /** Why `same` is null or, beside differences, what those leave open. */
  doubts: Doubt[];
}

export interface Difference {
  /** The step or connection at which the two runs part. Inside a called flow, `<step id>/<id>`. */
  at: string;
  /** What happened to the witness's run, and what happens now. */
  text: string;
  /** How the decision at `at` changed, where one did. */
  reason?: string;
  /** The engine has played it on both versions. */
  witness: Script;
  before: PlayedRun;
  after: PlayedRun;
}

export interface PlayedRun {
  outcome: Outcome | null;
  events: RunEvent[];
}

export interface Doubt {
  at?: string;
  text: string;
}

/** Differences at decisions that flip together are told in the same words. People need those once. */
export function distinctDifferences({ differences }: Behaviour): Difference[] {
  const told = new Set<string>();
  return differences.filter(({ text }) => !told.has(text) && told.add(text));
}

export function isNewlyApproved({ before, after }: Pick<Difference, 'before' | 'after'>): boolean {
  return after.outcome === 'approve' && before.outcome !== 'approve';
}
