import { assume, type Belief, beliefsAbout } from '../values/beliefs.ts';
import { type Atom, FAILING, type Logic, ODD, type Oddness, PLAIN } from './atoms.ts';
import { ALWAYS, type Formula, NEVER } from './formulas.ts';

/** The truths of enough atoms to satisfy a formula. */
export interface Assignment {
  atom: Atom;
  truth: boolean;
  rest: Assignment | undefined;
}

interface Visit {
  formula: Formula;
  atom: Atom;
  /** What the facts above have settled about this atom's subject. Nothing where it is the first of them. */
  beliefs: Belief[] | undefined;
  tried: number;
  /** Some way was closed by the facts above, so the formula may hold when reached otherwise. */
  clashed: boolean;
}

const IMPOSSIBLE = null;

/** Finds runs that satisfy formulas. It says that there is none only where that is certain. */
export class Search {
  private readonly logic: Logic;
  /** By the oddness allowed. */
  private readonly settled = [PLAIN, ODD, FAILING].map(() => new Map<Formula, Assignment | typeof IMPOSSIBLE>());

  constructor(logic: Logic) {
    this.logic = logic;
  }

  isPossible(formula: Formula, allowed: Oddness = FAILING): boolean {
    return this.find(formula, allowed) !== IMPOSSIBLE;
  }

  /** Keeps its own stack, as a formula is as deep as its flow is long. `ALWAYS` needs no truths, and gives nothing. */
  find(formula: Formula, allowed: Oddness): Assignment | undefined | typeof IMPOSSIBLE {
    const settled = this.settled[allowed] as Map<Formula, Assignment | typeof IMPOSSIBLE>;
    const path: Visit[] = [];
    let next: Pick<Visit, 'formula' | 'beliefs'> | undefined = { formula, beliefs: undefined };
    for (;;) {
      if (next) {
        const known = next.formula === NEVER ? IMPOSSIBLE : settled.get(next.formula);
        if (next.formula === ALWAYS || (known && !next.beliefs))
          return this.remember(path, known ?? undefined, settled);
        if (known !== IMPOSSIBLE)
          path.push({ ...next, atom: this.logic.atomOf(next.formula) as Atom, tried: 0, clashed: false });
      }
      const visit = path.at(-1);
      if (!visit) return IMPOSSIBLE;
      const truthsToTry = visit.atom.oddness > allowed ? 1 : 2;
      next = visit.tried < truthsToTry ? this.branch(visit, visit.tried++ === 1) : this.giveUp(path, settled);
    }
  }

  private branch(visit: Visit, truth: boolean): Pick<Visit, 'formula' | 'beliefs'> | undefined {
    this.logic.budget.spend(1);
    const formula = this.logic.given(visit.formula, truth);
    const { about } = visit.atom;
    if (!about || formula === NEVER) return { formula, beliefs: undefined };
    const beliefs = assume(
      visit.beliefs ?? beliefsAbout(about.subject),
      { fact: about.fact, truth },
      this.logic.budget,
    );
    if (beliefs.length > 0)
      return { formula, beliefs: this.logic.atomOf(formula)?.about?.subject === about.subject ? beliefs : undefined };
    visit.clashed = true;
    return undefined;
  }

  private giveUp(path: Visit[], settled: Map<Formula, Assignment | typeof IMPOSSIBLE>): undefined {
    const { formula, beliefs, clashed } = path.pop() as Visit;
    if (beliefs && clashed) (path.at(-1) as Visit).clashed = true;
    else settled.set(formula, IMPOSSIBLE);
  }

  private remember(
    path: Visit[],
    below: Assignment | undefined,
    settled: Map<Formula, Assignment | typeof IMPOSSIBLE>,
  ): Assignment | undefined {
    let found = below;
    for (const { formula, atom, tried, beliefs } of path.toReversed()) {
      found = { atom, truth: tried === 2, rest: found };
      if (!beliefs) settled.set(formula, found);
    }
    return found;
  }
}
