import { formOf, nativeOrder, orderOf } from '@signalbox/conditions';
import type { Claim } from './facts.ts';

/** One end of a range of numbers or texts. */
export interface Bound {
  side: 'lower' | 'upper';
  value: number | string;
  inclusive: boolean;
}

/** The claim must be about `below` or `upTo`. A length's bounds are rounded to whole numbers. */
export function boundOf({ fact, truth }: Claim): Bound {
  const side = truth ? 'upper' : 'lower';
  const value = fact.constant as number;
  const inclusive = truth === (fact.test === 'upTo');
  if (fact.through.at(-1) !== 'len') return { side, value, inclusive };
  const whole = truth
    ? inclusive
      ? Math.floor(value)
      : Math.ceil(value) - 1
    : inclusive
      ? Math.ceil(value)
      : Math.floor(value) + 1;
  return { side, value: whole, inclusive: true };
}

export function leaveNothing(a: Bound, b: Bound): boolean {
  if (a.side === b.side) return false;
  const [lower, upper] = a.side === 'lower' ? [a, b] : [b, a];
  const isClosed = (order: number): boolean => order > 0 || (order === 0 && !(lower.inclusive && upper.inclusive));
  if (!isClosed(nativeOrder(lower.value, upper.value))) return false;
  if (typeof lower.value !== 'string') return true;
  // A text meets both ends by its characters, or both as a number or time. With ends of two forms it may do one of each.
  return formOf(lower.value) === formOf(upper.value as string) && isClosed(orderOf(lower.value, upper.value));
}

/** Whether all that `a` allows is allowed by `b`. */
export function isWithin(a: Bound, b: Bound): boolean {
  return (
    a.side === b.side &&
    leaveNothing(a, { side: a.side === 'lower' ? 'upper' : 'lower', value: b.value, inclusive: !b.inclusive })
  );
}

/** A plain number in the range that the bounds leave: on an edge if it may be, and whole if it can be. */
export function numberWithin(bounds: Bound[], usual: number): number {
  const allows = (value: number): boolean =>
    bounds.every((bound) => isWithin({ side: bound.side, value, inclusive: true }, bound));
  const edges = bounds.map((bound) => bound.value as number);
  const middles = edges.flatMap((a) => edges.map((b) => a / 2 + b / 2));
  const beside = edges.flatMap((edge) => [Math.floor(edge) + 1, Math.ceil(edge) - 1]);
  return (
    [...edges, ...beside, ...middles, ...edges.flatMap((edge) => [edge * 2, edge / 2]), usual].find(allows) ?? usual
  );
}
