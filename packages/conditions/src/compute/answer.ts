import { isObject } from '../kinds.ts';
import type { Json, Verdict } from '../values.ts';

/** What a wrong kind or a failure gives. It spreads to the check around it. */
export const UNDECIDED = Symbol('undecided');

/** A value, or undefined for a missing one. */
export type Operand = Json | undefined;
export type Answer = Operand | typeof UNDECIDED;
export type Truth = boolean | typeof UNDECIDED;

/** Why an operator or function has no result for its values, as a clause. The evaluator makes it undecided. */
export class Refusal {
  readonly why: string;

  constructor(why: string) {
    this.why = why;
  }
}

export type Outcome = Operand | Refusal;

export function truthOf(answer: Answer): Truth {
  if (typeof answer === 'boolean' || answer === UNDECIDED) return answer;
  if (Array.isArray(answer)) return answer.length > 0;
  return isObject(answer) ? Object.keys(answer).length > 0 : Boolean(answer);
}

export function verdictOf(answer: Answer): Verdict {
  const truth = truthOf(answer);
  if (truth === UNDECIDED) return 'undecided';
  return truth ? 'true' : 'false';
}
