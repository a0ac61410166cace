import type { Logic } from '../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { type Unknown, unknown } from './cases.ts';
import { where } from './compare.ts';
import type { Fact } from './facts.ts';
import { Subject } from './subject.ts';

/** A bound is put to each source in turn, so a long chain is cut. */
const STEPS_FOLLOWED = 16;
const BISECTION_COST = 200;

/**
 * The number that `by` makes of another, where `by` only rises or only falls, as adding a constant does. A bound on it
 * is a bound on the source. That is found with the engine's own arithmetic, so it is exact whatever the rounding.
 */
export function following(logic: Logic, source: Unknown, by: (number: number) => number): Unknown | undefined {
  const depth = 1 + (source.subject.follows?.depth ?? 0);
  if (depth > STEPS_FOLLOWED) return undefined;
  const whereHolds = ({ test, constant }: Fact): Formula => {
    logic.budget.spend(BISECTION_COST);
    const bound = constant as number;
    const holds = (number: number): boolean => (test === 'below' ? by(number) < bound : by(number) <= bound);
    const atFirst = holds(-Number.MAX_VALUE);
    if (atFirst === holds(Number.MAX_VALUE)) return atFirst ? ALWAYS : NEVER;
    const [last, next] = edgeOf((number) => holds(number) === atFirst);
    // Both say the same, and the shorter is how a condition on the source would say it.
    const upToEdge =
      String(last).length <= String(next).length ? where(source, 'upTo', last) : where(source, 'below', next);
    return atFirst ? upToEdge : logic.not(upToEdge);
  };
  const follows = { source, by, where: whereHolds, depth };
  return unknown(new Subject(logic, { kind: 'number', owner: source.subject.owner, follows }));
}

const float = new Float64Array([Number.MAX_VALUE]);
const bits = new BigInt64Array(float.buffer);
const LAST_PLACE = bits[0] as bigint;

/** All numbers in order, counted from 0. */
function numberAt(place: bigint): number {
  bits[0] = place < 0n ? -place : place;
  return place < 0n ? -(float[0] as number) : (float[0] as number);
}

/** The last number that passes a test which all low numbers pass and all high ones fail, and the number after it. */
function edgeOf(passes: (number: number) => boolean): [number, number] {
  let [low, high] = [-LAST_PLACE, LAST_PLACE];
  while (high - low > 1n) {
    const middle = (low + high) >> 1n;
    if (passes(numberAt(middle))) low = middle;
    else high = middle;
  }
  return [numberAt(low), numberAt(high)];
}
