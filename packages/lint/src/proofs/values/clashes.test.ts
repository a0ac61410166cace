import { expect, test } from 'vitest';
import { clash, isImpossible } from './clashes.ts';
import { holdsOf } from './facts.ts';

// A capital sigma has two small forms, and which it gets depends on its neighbours.
const LETTERS = ['', 'a', 'b', 'A', ' ', 'Σ'];
const longer = (texts) => [...new Set(texts.flatMap((text) => LETTERS.map((letter) => text + letter)))];
const TEXTS = longer(longer(LETTERS));

const factsOf = (transforms, tests, constants) =>
  transforms.flatMap((through) => tests.flatMap((test) => constants.map((constant) => ({ through, test, constant }))));
const FACTS = [
  ...factsOf(
    [[], ['lower'], ['trim'], ['lower', 'trim']],
    ['is', 'has', 'partOf', 'startsWith', 'endsWith'],
    ['', 'a', 'b', 'ab', 'A', ' a', 'a ', 'Σ', 'σ'],
  ),
  // A number is only ever held between bounds.
  ...factsOf([['len'], ['trim', 'len']], ['below', 'upTo'], [0, 1, 1.5, 2, 3]),
];
const CLAIMS = FACTS.flatMap((fact) =>
  [true, false].map((truth) => ({ fact, truth, texts: TEXTS.filter((text) => holdsOf(fact, text) === truth) })),
);
const told = ({ fact, truth }) => `${truth ? '' : 'not '}${JSON.stringify(fact)}`;

test('no short text makes a claim true that is called impossible', () => {
  const impossible = CLAIMS.filter((claim) => isImpossible(claim, undefined));
  expect(impossible.length).toBeGreaterThan(20);
  expect(impossible.filter(({ texts }) => texts.length > 0).map(told)).toEqual([]);
});

test('bounds on texts that are decimals or times clash only where no text lies within both', () => {
  const times = ['2027-03-01T00:30+02', '2027-02-28T23:00Z', '2027-02-28T22:30Z', '2027-03-01T00:00Z'];
  const texts = ['', '5', '9', '9.0', '10', '20', '-1', '1a', '2a', '9a', 'a', '2027-03', ...times];
  const claims = factsOf([[]], ['below', 'upTo', 'is'], texts).flatMap((fact) =>
    [true, false].map((truth) => ({ fact, truth })),
  );
  const clashes = claims.flatMap((a) => claims.filter((b) => clash(a, b)).map((b) => [a, b]));
  expect(clashes.length).toBeGreaterThan(1000);
  const refuted = clashes.filter((pair) =>
    texts.some((text) => pair.every(({ fact, truth }) => holdsOf(fact, text) === truth)),
  );
  expect(refuted.map((pair) => pair.map(told).join(' and '))).toEqual([]);
});

test('no short text makes two claims true that are said to clash', () => {
  const clashes = CLAIMS.flatMap((a) => CLAIMS.filter((b) => clash(a, b)).map((b) => [a, b]));
  expect(clashes.length).toBeGreaterThan(5000);
  const refuted = clashes.filter(([a, b]) => a.texts.some((text) => b.texts.includes(text)));
  expect(refuted.map((pair) => pair.map(told).join(' and '))).toEqual([]);
});
