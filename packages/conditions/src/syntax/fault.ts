import type { Origin, Range, Tree } from './tree.ts';

/** Replaces `range` of the expression, or of the rule's field. */
export interface TextFix {
  label: string;
  range: Range;
  text: string;
}

/** Why a check can't be decided at all. */
export interface Fault extends Origin {
  kind: 'syntax' | 'empty';
  message: string;
  fixes?: TextFix[];
}

export type Parsed = { tree: Tree; faults?: undefined } | { tree?: undefined; faults: [Fault, ...Fault[]] };

export function replaceRange(source: string, { start, end }: Range, text: string): string {
  return source.slice(0, start) + text + source.slice(end);
}
