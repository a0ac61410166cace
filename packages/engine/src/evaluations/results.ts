import type { Json } from '@signalbox/conditions';
import type { Cost } from '../calls.ts';

/** Only `right` counts as right. The last two say nothing of the answer's worth, and are shown apart. */
export type RowVerdict = 'right' | 'wrong' | 'not-run' | 'not-judged';

export interface CheckResult {
  /** Its place in the plan's checks. */
  check: number;
  verdict: 'passed' | 'failed' | 'not-judged';
  why: string;
  /** For a marker, a route or another choice among a few: what the confusion table counts. */
  classes?: { expected: string; actual: string };
}

/** One row on one variant, as plain JSON. */
export interface RowResult {
  verdict: RowVerdict;
  /** Why it isn't right. */
  why?: string;
  /** The run's result or, in a chat, the last reply. */
  answer: Json;
  /** The steps that ran, each once. */
  path: string[];
  /** Those that apply to the row. */
  checks: CheckResult[];
  /** These three are the run's own, without the judge. */
  cost: Cost;
  tokens: number;
  milliseconds: number;
  judgeCost: Cost;
}

/** `low` and `high` are Wilson's 95% interval. All three are from 0 to 1. */
export interface Share {
  share: number;
  low: number;
  high: number;
}

/** `counts[expected][actual]`, by the places of `classes`. */
export interface ConfusionTable {
  check: number;
  classes: string[];
  counts: number[][];
}

export interface VariantSummary {
  /** Those that have a result so far. */
  rows: number;
  verdicts: Record<RowVerdict, number>;
  /** Right, of all of `rows`. */
  score: Share;
  /** In the order of the plan's checks. */
  checks: { passed: number; failed: number; notJudged: number }[];
  confusion: ConfusionTable[];
  cost: Cost;
  judgeCost: Cost;
  tokens: number;
  /** Of the rows that ran. */
  medianMilliseconds: number | null;
  slowestMilliseconds: number | null;
}

/** Of a second variant with a first, on the rows that were judged in both. */
export interface Comparison {
  compared: number;
  /** The places of rows, from 0. */
  better: number[];
  worse: number[];
  /** How often chance alone would split better and worse at least as unevenly: McNemar's exact test. */
  p: number;
  /** `unclear` unless `p` is under 0.05. */
  verdict: 'better' | 'worse' | 'unclear';
}
