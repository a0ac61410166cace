import { isObject, type Json, type JsonObject, orderOf } from '@signalbox/conditions';
import { FILE_FIELDS, type Field, type Fields, SAMPLE_FILE } from '@signalbox/graph';
import type { Atom, Logic } from '../logic/atoms.ts';
import { ALWAYS, type Formula } from '../logic/formulas.ts';
import type { Assignment } from '../logic/search.ts';
import type { Cases, Term } from '../values/cases.ts';
import { type Claim, holdsOf, transformed } from '../values/facts.ts';
import type { Subject } from '../values/subject.ts';
import { constantsOf, lengthFor, listsFor, numbersFor, SAMPLES, textsFor } from './candidates.ts';

/** One run, made up from an assignment: plain values that bear it out, and defaults for all that it leaves open. */
export class Solution {
  /** Values to try before the plain ones, where a formula needs what the model can't tell. */
  favourites: (() => Json[]) | undefined;
  private readonly logic: Logic;
  private readonly truths = new Map<Atom, boolean>();
  private readonly claims = new Map<Subject, Claim[]>();
  private readonly values = new Map<Subject, Json | undefined>();
  private readonly verdicts = new Map<Formula, boolean>();
  private readonly fillsLists: boolean;

  /** With `fillsLists`, a list is empty only where it must be. */
  constructor(logic: Logic, assignment: Assignment | undefined, fillsLists = false) {
    this.logic = logic;
    this.fillsLists = fillsLists;
    for (let each = assignment; each; each = each.rest) {
      const { atom, truth } = each;
      this.truths.set(atom, truth);
      if (!atom.about) continue;
      const claim = { fact: atom.about.fact, truth };
      if (!this.claims.get(atom.about.subject)?.push(claim)) this.claims.set(atom.about.subject, [claim]);
    }
  }

  holds(formula: Formula): boolean {
    const passed: Formula[] = [];
    let rest = formula;
    for (let atom = this.logic.atomOf(rest); atom && !this.verdicts.has(rest); atom = this.logic.atomOf(rest)) {
      passed.push(rest);
      rest = this.logic.given(rest, this.truthOf(atom));
    }
    const verdict = this.verdicts.get(rest) ?? rest === ALWAYS;
    for (const each of passed) this.verdicts.set(each, verdict);
    return verdict;
  }

  termOf(cases: Cases | undefined): Term | undefined {
    return cases?.find(({ when }) => this.holds(when))?.term;
  }

  /** Nothing for a failure, or a value that is missing. */
  valueOf(cases: Cases | undefined): Json | undefined {
    const term = this.termOf(cases);
    if (term?.is === 'unknown') return this.valueFor(term.subject);
    return term?.is === 'constant' ? term.value : undefined;
  }

  valueFor(subject: Subject): Json | undefined {
    if (this.values.has(subject)) return this.values.get(subject);
    // A list's items depend on its length, so a stand-in is there while they are worked out.
    const claims = this.claims.get(subject) ?? [];
    this.values.set(subject, subject.kind === 'list' ? Array(lengthFor(claims)).fill(null) : SAMPLES[subject.kind]);
    const value = subject.follows ? this.following(subject.follows) : this.madeUp(subject, claims);
    this.values.set(subject, value);
    return value;
  }

  /** Whichever of two compared values is made up first goes by what the other's own claims allow. */
  private likelyValueFor(subject: Subject): Json | undefined {
    if (subject.follows) return this.valueFor(subject);
    return this.values.get(subject) ?? this.candidatesFor(subject, this.claims.get(subject) ?? [], undefined)[0];
  }

  private following({ source, by }: NonNullable<Subject['follows']>): Json | undefined {
    const number = transformed(source.through, this.valueFor(source.subject));
    return typeof number === 'number' ? by(number) : undefined;
  }

  private truthOf(atom: Atom): boolean {
    const value = this.truths.has(atom) || !atom.about ? undefined : this.valueFor(atom.about.subject);
    return atom.about && value !== undefined ? holdsOf(atom.about.fact, value) : (this.truths.get(atom) ?? false);
  }

  private madeUp(subject: Subject, own: Claim[]): Json | undefined {
    const { comparison } = subject;
    const differences = (comparison && this.claims.get(comparison.difference)) ?? [];
    const rival = comparison && differences.length > 0 ? this.likelyValueFor(comparison.rival) : undefined;
    const bearsOut = (claims: Claim[], value: Json): boolean =>
      claims.every(({ fact, truth }) => holdsOf(fact, value) === truth);
    const sign = (value: Json): number =>
      (value === rival ? 0 : Math.sign(orderOf(value as number, rival as number)) || -1) * (comparison?.sign ?? 1);
    let first: Json | undefined;
    for (const given of subject.givens) {
      const claims = [...own, ...given];
      for (const value of this.candidatesFor(subject, claims, rival)) {
        if (bearsOut(claims, value) && bearsOut(differences, sign(value))) return value;
        first ??= value;
      }
    }
    return first;
  }

  private candidatesFor(
    { kind, members, fields, items, options, sample: text }: Subject,
    claims: Claim[],
    rival: Json | undefined,
  ): Json[] {
    const favoured = (type: string): Json[] => this.favourites?.().filter((value) => typeof value === type) ?? [];
    if (kind === 'number') return [...favoured('number'), ...numbersFor(claims, rival)];
    if (kind === 'text')
      return [...favoured('string'), ...(text === undefined ? [] : [text]), ...textsFor(claims, rival)];
    const read = [...members]
      .map(([key, cases]) => [key, this.valueOf(cases)] as const)
      .filter(([, value]) => value !== undefined);
    if (kind === 'list') {
      const placed = new Map(read);
      const length = Math.max(0, ...read.map(([index]) => Number(index) + 1));
      const sample = items && sampleOf(items);
      const start = Array.from({ length }, (_, index) => placed.get(index) ?? sample ?? null);
      const lists = [...(items ? [] : favoured('object')), ...listsFor(claims, options, start, sample)] as Json[][];
      return this.fillsLists ? lists.toSorted((a, b) => Number(a.length === 0) - Number(b.length === 0)) : lists;
    }
    const object = withRequired(fields, {
      ...(fields === FILE_FIELDS && SAMPLE_FILE),
      ...Object.fromEntries(read),
    } as JsonObject);
    const extras = Array.from({ length: Math.max(0, lengthFor(claims) - Object.keys(object).length) }, (_, n) => [
      `extra${n + 1}`,
      SAMPLES.text,
    ]);
    return [
      ...constantsOf(claims, 'is'),
      { ...object, ...Object.fromEntries(extras) },
      { ...object, extra: SAMPLES.text },
    ];
  }
}

/** Adds a plain value for each required field that the object lacks. */
export function withRequired(fields: Fields, object: JsonObject): JsonObject {
  const add = (into: JsonObject, [key = '', ...inside]: string[], field: Field): JsonObject => {
    const member = Object.hasOwn(into, key) ? into[key] : undefined;
    if (inside.length > 0) return { ...into, [key]: add(isObject(member) ? member : {}, inside, field) };
    return member === undefined ? { ...into, [key]: sampleOf(field) } : into;
  };
  return Object.entries(fields).reduce(
    (all, [name, field]) => (field.required ? add(all, name.split('.'), field) : all),
    object,
  );
}

function sampleOf({ type, options, fields = {} }: Field): Json {
  if (type === 'file') return SAMPLE_FILE;
  if (type === 'object') return withRequired(fields, {});
  return (type === 'list' ? undefined : options?.[0]) ?? SAMPLES[type];
}
