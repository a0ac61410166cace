import type { KeyMap } from '@signalbox/graph';
import { ALWAYS, type Formula } from '../logic/formulas.ts';
import { type Case, type Cases, type Constant, MISSING } from '../values/cases.ts';

/** Stands for a round of a loop: work with the same epoch is in the same round. Nothing before the first loop. */
export type Epoch = object | undefined;

/** A value, with what settles which of two writes stands at a meeting. */
export interface Written extends Case {
  /** The writer's rank, or -1 for what was there before any step that is followed. */
  rank: number;
  epoch: Epoch;
}

export interface Entry {
  key: string;
  cases: Written[];
  /** More is allowed here than runs can bring about, so finding nothing proves nothing. */
  rough: boolean;
  /** Where `cases` hold only in some `runs`, such as those that get to the writer, `otherwise` holds in the rest. */
  only?: { runs: Formula; otherwise: Entry };
}

/** What keys hold that no step has written since the start, or since the analyser lost track. */
export type Base = (key: string) => Entry;

/** What one branch knows, for all runs at once. Its scratchpad is handed on also in the runs that don't get here. */
export interface State {
  /** The runs in which work gets here. */
  reach: Formula;
  /** Only the keys that something reads. */
  stm: KeyMap<Entry>;
  base: Base;
  previous: Cases;
  failed: Formula;
  epoch: Epoch;
  /** The runs in which a failure upstream keeps every step from here on from running. */
  stopped?: Formula;
}

/** What a Set leaves where a placeholder has no value. It is missing, but not for want of a writer. */
export const CLEARED: Constant = { is: 'constant', value: undefined };

export const NOTHING_WRITTEN: Base = (key) => ({
  key,
  cases: [{ when: ALWAYS, term: MISSING, rank: -1, epoch: undefined }],
  rough: false,
});

export function entryOf({ stm, base }: State, key: string): Entry {
  return stm.get(key) ?? base(key);
}

export function stamped(cases: Cases, rank: number, epoch: Epoch): Written[] {
  return cases.map(({ when, term }) => ({ when, term, rank, epoch }));
}
