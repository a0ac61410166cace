import type { Json, PathKey } from '@signalbox/conditions';
import type { Field, Fields, StepNode } from '@signalbox/graph';
import { type Logic, ODD } from '../logic/atoms.ts';
import type { Formula } from '../logic/formulas.ts';
import type { Cases, Unknown } from './cases.ts';
import type { Claim, Fact } from './facts.ts';

export interface SubjectTraits {
  kind: 'number' | 'text' | 'list' | 'object';
  owner: StepNode | undefined;
  /** Sets of claims, one of which holds. */
  givens?: Claim[][];
  /** The items that a list may hold. */
  options?: Json[];
  /** What a list declares of each item. */
  items?: Field;
  /** What an object declares. */
  fields?: Fields;
  /** A declared field that isn't required may be null, as in a policy's request. */
  keepsNulls?: boolean;
  /** All the members of an object whose keys are known. */
  members?: Map<PathKey, Cases>;
  /** The results that a meeting joined into this text, and how many meetings deep that goes. */
  joined?: { results: Cases[]; depth: number };
  /** For a number that rises or falls with another, and so has no facts of its own. */
  follows?: { source: Unknown; by(number: number): number; where(fact: Fact): Formula; depth: number };
}

/** One value, of a known kind, that only a run would tell: an input, a reply, or a part of one. */
export class Subject {
  readonly kind: SubjectTraits['kind'];
  readonly owner: StepNode | undefined;
  readonly givens: Claim[][];
  readonly options: Json[] | undefined;
  readonly items: Field | undefined;
  readonly fields: Fields;
  readonly keepsNulls: boolean;
  /** Those that something has read so far, unless `closed`. */
  readonly members: Map<PathKey, Cases>;
  readonly closed: boolean;
  readonly joined: SubjectTraits['joined'];
  readonly follows: SubjectTraits['follows'];
  /** Unknowns that depend on this one in a way that isn't followed, such as its text. */
  readonly offshoots = new Map<string, Subject>();
  readonly level: number;
  /** The first unknown that it is compared with. `sign` is -1 where the difference is how far that one is above this. */
  comparison: { rival: Subject; difference: Subject; sign: 1 | -1 } | undefined;
  /** A text that a witness tries first, where a step needs one of a certain form. */
  sample: string | undefined;
  private readonly logic: Logic;
  private tie: Formula | undefined;
  private readonly facts = new Map<string, Formula>();

  constructor(logic: Logic, traits: SubjectTraits) {
    const { kind, owner, givens = [[]], options, fields = {}, keepsNulls = false, members, joined } = traits;
    this.logic = logic;
    this.kind = kind;
    this.owner = owner;
    this.givens = givens;
    this.options = options;
    this.items = traits.items;
    this.fields = fields;
    this.keepsNulls = keepsNulls;
    this.members = members ?? new Map();
    this.joined = joined;
    this.follows = traits.follows;
    this.closed = members !== undefined;
    this.level = logic.reserveLevels();
  }

  /** The runs in which the fact holds. */
  where(fact: Fact): Formula {
    const key = JSON.stringify([fact.through, fact.test, fact.constant]);
    let formula = this.facts.get(key);
    if (formula === undefined) {
      formula =
        this.follows?.where(fact) ??
        this.logic.of({
          level: this.level + this.facts.size,
          oddness: 0,
          owner: this.owner,
          about: { subject: this, fact },
        });
      this.facts.set(key, formula);
    }
    return formula;
  }

  /** For a difference between texts: the runs in which it may be 0 though they are not the same. */
  tiesOnly(): Formula {
    this.tie ??= this.logic.free(this.owner, ODD);
    return this.tie;
  }

  /** With `rival`, the offshoot is how far this subject is above that one. */
  offshoot(name: string, kind: Subject['kind'], owner = this.owner, rival?: Subject): Subject {
    const offshoot = this.offshoots.get(name) ?? new Subject(this.logic, { kind, owner });
    this.offshoots.set(name, offshoot);
    if (rival && rival !== this) {
      this.comparison ??= { rival, difference: offshoot, sign: 1 };
      rival.comparison ??= { rival: this, difference: offshoot, sign: -1 };
    }
    return offshoot;
  }
}
