import type { Answer, Operand } from '../compute/answer.ts';
import { isShort } from '../compute/decimal.ts';
import { FORMULA_LIMITS } from '../limits.ts';
import { sizeOf } from '../size.ts';
import type { FunctionName } from '../syntax/functions.ts';
import type { Comparison, Tree } from '../syntax/tree.ts';
import type { Json, Scope } from '../values.ts';

/** `loop` is there only inside a comprehension. Outside one, each part is worked out once, so no work is counted. */
export type Evaluator = (scope: Scope & Remembering, loop?: Loop) => Answer;

/** A reason asks for each part round a comprehension in turn, and keeps its answer here so as not to go through it each time. */
export interface Remembering {
  workedOut?: Map<Tree, Answer>;
}

export class OutOfSteps {}

/** A comprehension under way, with those inside it: their items, and the work that they have left. */
export class Loop {
  readonly items: Map<string, Json>;
  private left: number = FORMULA_LIMITS.steps;

  constructor(items?: Map<string, Json>) {
    this.items = new Map(items);
  }

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new OutOfSteps();
  }
}

// A step is about the time that it takes to read a field. These say how many an operation takes, from its values.

export type Cost = (values: Operand[]) => number;

/** To go once over a value's characters, items or keys, or to calculate with it. */
export function passOver(value: Operand): number {
  if (typeof value === 'number') return isShort(value) ? 0 : 100;
  if (typeof value === 'string') return value.length >> 3;
  if (typeof value !== 'object' || value === null) return 0;
  return Array.isArray(value) ? value.length : 8 * Object.keys(value).length;
}

const summed =
  (steps: (value: Operand) => number, fixed = 0): Cost =>
  (values) =>
    values.reduce<number>((sum, value) => sum + steps(value), fixed);

const onePass = summed(passOver, 4);
const everyPart = summed((value) => sizeOf(value) >> 1, 4);
const searching = summed((value) => 8 * sizeOf(value), 100);
const timing = summed(sizeOf, 1000);
const adding = summed((list) => (Array.isArray(list) ? summed((item) => 1 + passOver(item))(list) : 0), 4);
const unlessList: Cost = ([value]) => (Array.isArray(value) ? 0 : passOver(value));

const COSTS: Partial<Record<FunctionName, Cost>> = {
  exists: () => 0,
  len: unlessList,
  isEmpty: unlessList,
  slice: unlessList,
  text: everyPart,
  join: everyPart,
  json: everyPart,
  replace: everyPart,
  groupBy: everyPart,
  unique: everyPart,
  sort: summed((value) => 4 * sizeOf(value), 4),
  any: adding,
  all: adding,
  sum: adding,
  avg: adding,
  round: () => 50,
  fixed: () => 50,
  matches: searching,
  extract: searching,
  dateAdd: timing,
  dateDiff: summed(sizeOf, 200),
  formatDate: timing,
  parseDate: summed(sizeOf, 5000),
};

export function costOfCall(name: FunctionName): Cost {
  return COSTS[name] ?? onePass;
}

export function costOfComparison(op: Comparison): Cost {
  return ([a, b]) => {
    if (typeof a === 'object' && a !== null) return everyPart([a, b]);
    if (op === 'in')
      return Array.isArray(b) ? b.length * (1 + (sizeOf(a) >> 8)) : typeof b === 'string' ? passOver(b) : 0;
    // To put texts in order, it is first asked whether they are numbers or times.
    return typeof a === 'string' && typeof b === 'string' ? onePass([a, b]) + (op === '==' ? 0 : 50) : 0;
  };
}
