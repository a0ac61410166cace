import { IMPLEMENTATIONS, type Json, kindOf, orderOf, sameContent } from '@signalbox/conditions';

/** A function that a value goes through before it is tested. */
export type Transform = 'lower' | 'trim' | 'len' | 'number';

/** Something that is true or false of one unknown value. */
export interface Fact {
  through: Transform[];
  test: keyof typeof TESTS;
  constant: Json;
}

/** A fact, and whether it is taken to hold. */
export interface Claim {
  fact: Fact;
  truth: boolean;
}

const TESTS = {
  is: (value, constant) => sameContent(value, constant),
  below: (value, constant) => orderOf(value as number, constant as number) < 0,
  upTo: (value, constant) => orderOf(value as number, constant as number) <= 0,
  has: (value, constant) => (value as string).includes(constant as string),
  partOf: (value, constant) => (constant as string).includes(value as string),
  startsWith: (value, constant) => IMPLEMENTATIONS.startsWith(value, constant) === true,
  endsWith: (value, constant) => IMPLEMENTATIONS.endsWith(value, constant) === true,
  matches: (value, constant) => IMPLEMENTATIONS.matches(value, constant) === true,
  numeric: (value) => typeof IMPLEMENTATIONS.number(value) === 'number',
  hasItem: (value, constant) => (value as Json[]).some((item) => sameContent(item, constant)),
  hasItemOfKind: (value, kind) => (value as Json[]).some((item) => kindOf(item) === kind),
} satisfies Record<string, (value: Json, constant: Json) => boolean>;

/** `value` has already been through the first `skipped` of the fact's transforms. */
export function holdsOf({ through, test, constant }: Fact, value: Json, skipped = 0): boolean {
  const seen = transformed(through.slice(skipped), value);
  return seen !== undefined && TESTS[test](seen, constant);
}

/** Nothing where one of the transforms can't take it. */
export function transformed(through: Transform[], value: Json | undefined): Json | undefined {
  let seen = value;
  for (const transform of through) {
    const next = IMPLEMENTATIONS[transform](seen);
    if (typeof next === 'symbol') return undefined;
    seen = next;
  }
  return seen;
}

export function isBound({ test }: Fact): boolean {
  return test === 'below' || test === 'upTo';
}

export function startsWithTransforms(through: Transform[], start: Transform[]): boolean {
  return start.every((transform, at) => through[at] === transform);
}

export function sameTransforms(a: Transform[], b: Transform[]): boolean {
  return a.length === b.length && startsWithTransforms(a, b);
}
