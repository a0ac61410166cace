import type { Budget } from './budget.ts';
import { TripleTable } from './triple-table.ts';

/** A set of runs, as a node of a binary decision diagram. Equal sets of atoms' truths are the same number. */
export type Formula = number;
export const NEVER: Formula = 0;
export const ALWAYS: Formula = 1;

const AND = 0;
const OR = 1;
const AND_NOT = 2;

/** Atoms of a higher level sit nearer the root. New ones go on top, so extending a path copies nothing. */
export interface Ranked {
  level: number;
}

/** Makes and combines formulas. Branches that meet again cancel out here, which is why no path is ever listed. */
export class Formulas<Atom extends Ranked> {
  readonly budget: Budget;
  private readonly atoms: Atom[] = [];
  private readonly atomNumbers = [-1, -1];
  private readonly lows: Formula[] = [NEVER, ALWAYS];
  private readonly highs: Formula[] = [NEVER, ALWAYS];
  private readonly nodes = new TripleTable();
  private readonly results = new TripleTable();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  of(atom: Atom): Formula {
    this.budget.spend(1);
    return this.node(this.atoms.push(atom) - 1, NEVER, ALWAYS);
  }

  /** The atom that a formula tests first. `NEVER` and `ALWAYS` test none. */
  atomOf(formula: Formula): Atom | undefined {
    return formula > ALWAYS ? this.atoms[this.atomNumbers[formula] as number] : undefined;
  }

  /** What is left of a formula once its first atom is known. */
  given(formula: Formula, truth: boolean): Formula {
    return (truth ? this.highs : this.lows)[formula] as Formula;
  }

  and(...formulas: Formula[]): Formula {
    return formulas.reduce((all, formula) => this.apply(AND, all, formula), ALWAYS);
  }

  or(...formulas: Formula[]): Formula {
    return this.any(formulas);
  }

  any(formulas: Formula[]): Formula {
    return formulas.reduce((some, formula) => this.apply(OR, some, formula), NEVER);
  }

  without(formula: Formula, excluded: Formula): Formula {
    return this.apply(AND_NOT, formula, excluded);
  }

  not(formula: Formula): Formula {
    return this.without(ALWAYS, formula);
  }

  /** The runs that would be in `formula` if the atoms that `isLoose` picks could be anything. */
  loosened(formula: Formula, isLoose: (atom: Atom) => boolean): Formula {
    return this.eliminating(formula, isLoose, (low, high) => this.or(low, high));
  }

  /** What is left of `formula` where the atoms that `isFalse` picks are false. */
  assumingFalse(formula: Formula, isFalse: (atom: Atom) => boolean): Formula {
    return this.eliminating(formula, isFalse, (low) => low);
  }

  private eliminating(
    formula: Formula,
    picks: (atom: Atom) => boolean,
    merge: (low: Formula, high: Formula) => Formula,
  ): Formula {
    const inside = new Set([formula]);
    for (const each of inside) inside.add(this.given(each, false)).add(this.given(each, true));
    this.budget.spend(inside.size);
    const done = new Map<Formula, Formula>();
    // A node is always made after those below it.
    for (const each of [...inside].sort((a, b) => a - b)) {
      const atom = this.atomOf(each);
      const [low = each, high = each] = [done.get(this.given(each, false)), done.get(this.given(each, true))];
      done.set(
        each,
        !atom ? each : picks(atom) ? merge(low, high) : this.node(this.atomNumbers[each] as number, low, high),
      );
    }
    return done.get(formula) as Formula;
  }

  /** Keeps its own stack, as a formula is as deep as its flow is long. */
  private apply(operation: number, first: Formula, second: Formula): Formula {
    const known = this.known(operation, first, second);
    if (known !== undefined) return known;
    const stack = [first, second];
    while (stack.length > 0) {
      const a = stack[stack.length - 2] as Formula;
      const b = stack[stack.length - 1] as Formula;
      const lead = (this.atomOf(a)?.level ?? -1) - (this.atomOf(b)?.level ?? -1);
      const [aLow, aHigh] = lead >= 0 ? [this.given(a, false), this.given(a, true)] : [a, a];
      const [bLow, bHigh] = lead <= 0 ? [this.given(b, false), this.given(b, true)] : [b, b];
      const low = this.known(operation, aLow, bLow);
      const high = this.known(operation, aHigh, bHigh);
      if (low === undefined) stack.push(aLow, bLow);
      else if (high === undefined) stack.push(aHigh, bHigh);
      else {
        this.budget.spend(1);
        this.results.add(operation, a, b, this.node(this.atomNumbers[lead >= 0 ? a : b] as number, low, high));
        stack.length -= 2;
      }
    }
    return this.known(operation, first, second) as Formula;
  }

  private known(operation: number, a: Formula, b: Formula): Formula | undefined {
    if (operation === AND_NOT) {
      if (a === NEVER || b === ALWAYS || a === b) return NEVER;
      if (b === NEVER) return a;
    } else {
      const decisive = operation === AND ? NEVER : ALWAYS;
      if (a === decisive || b === decisive) return decisive;
      if (a <= ALWAYS || a === b) return b;
      if (b <= ALWAYS) return a;
    }
    return this.results.get(operation, a, b);
  }

  private node(atomNumber: number, low: Formula, high: Formula): Formula {
    if (low === high) return low;
    let formula = this.nodes.get(atomNumber, low, high);
    if (formula === undefined) {
      formula = this.atomNumbers.push(atomNumber) - 1;
      this.lows.push(low);
      this.highs.push(high);
      this.nodes.add(atomNumber, low, high, formula);
    }
    return formula;
  }
}
