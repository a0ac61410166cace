import type { StepNode } from '@signalbox/graph';
import type { Fact } from '../values/facts.ts';
import type { Subject } from '../values/subject.ts';
import { ALWAYS, type Formula, Formulas } from './formulas.ts';

/** How far a run strays from the plain case. A search allows all up to some degree. */
export const PLAIN = 0;
/** A later round, a spent repeat limit, or something that a script can't be sure to bring about. */
export const ODD = 1;
export const FAILING = 2;
export type Oddness = typeof PLAIN | typeof ODD | typeof FAILING;

/** One yes or no about a run: a fact about an unknown value, or a free choice. */
export interface Atom {
  level: number;
  /** How odd a run is in which this is true. */
  oddness: Oddness;
  /** The step whose execution settles it. Nothing for the input. */
  owner: StepNode | undefined;
  about?: { subject: Subject; fact: Fact };
}

/** A subject's facts stand together in every formula, so that they can be checked against each other in one place. */
const LEVELS_PER_SUBJECT = 2 ** 24;

export class Logic extends Formulas<Atom> {
  private blocks = 0;

  /** The lowest level of a new subject's facts. */
  reserveLevels(): number {
    return ++this.blocks * LEVELS_PER_SUBJECT;
  }

  free(owner: StepNode | undefined, oddness: Oddness = PLAIN): Formula {
    return this.of({ level: this.reserveLevels(), oddness, owner });
  }

  /** An unknown that `name` tells from all others. Only a logic that holds two versions of a flow meets a name twice. */
  named<Made>(_name: () => unknown[], make: () => Made): Made {
    return make();
  }

  /** Splits all runs among the options. A search tries them in order. */
  choice<Option>(owner: StepNode | undefined, options: Option[]): { when: Formula; option: Option }[] {
    let rest = ALWAYS;
    const later = options.slice(1).map((option) => {
      const picked = this.free(owner);
      const when = this.and(rest, picked);
      rest = this.without(rest, picked);
      return { when, option };
    });
    return [...options.slice(0, 1).map((option) => ({ when: rest, option })), ...later];
  }
}
