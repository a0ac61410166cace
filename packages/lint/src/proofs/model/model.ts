import type { Condition, Path, Placeholder } from '@signalbox/conditions';
import type { Flow, FlowShape, Link, Place, StepNode, StepOf } from '@signalbox/graph';
import type { Logic } from '../logic/atoms.ts';
import type { Formula } from '../logic/formulas.ts';
import type { Search } from '../logic/search.ts';
import type { Cases, Truths } from '../values/cases.ts';
import type { AnyVariables } from '../values/variables.ts';
import type { Keys } from './keys.ts';
import type { Loop } from './loops.ts';
import type { Visit } from './visit.ts';

/**
 * All runs from one start. Every execution in a real run fits some truth of the atoms, so what is impossible here is
 * impossible in a run. The reverse need not hold, which is why a witness is played before it is shown.
 */
export interface Model {
  flow: Flow;
  shape: FlowShape;
  logic: Logic;
  search: Search;
  keys: Keys;
  input: Cases;
  request: Cases;
  env: AnyVariables;
  hiddenRoots: Set<string>;
  failsClosed: boolean;
  loops: Map<StepNode, Loop>;
  /** The steps that a run may execute more than once. */
  repeatable: Set<StepNode>;
  /** The steps whose writes stay behind when an agent goes back. */
  abandonable: Set<StepNode>;
  /** None for a step that no run reaches, or that is lost. */
  visits: Map<StepNode, Visit>;
  /** The steps that took more than their share of the budget. Anything may come out of them. */
  lost: Set<StepNode>;
  /** The runs in which each link is taken. */
  taken: Map<Link, Formula>;
  /** The same for hand-offs of a sub-task, which move no branch. */
  asked: Map<Link, Formula>;
  /** What each step's model or tool gives. */
  replies: Map<StepNode, Cases>;
  /** Without it, a called flow may do anything. */
  calls?: CalledFlows;
}

export interface CalledFlows {
  /** What comes of calling the step's flow in the runs of `when`. Nothing, if that flow can't be followed. */
  follow(visit: Visit<StepOf<'flow'>>, when: Formula): { result: Cases; stops: Formula } | undefined;
  modelAt(caller: StepNode): Model | undefined;
}

/** A condition, or an unconditional way that stands in line with some. Its formulas leave out the step's own reach. */
export interface Check {
  /** As a run's decisions name it. */
  id: string;
  /** The step or connection that carries it, and where. */
  at: string;
  place: Place;
  condition: Condition | undefined;
  link?: Link;
  truths: Truths;
  /** It is true, and within its repeat limit. */
  passes: Formula;
  /** It would be decided if nothing stood before it. */
  offered: Formula;
  decided: Formula;
  /** If it is decided, it stops a request's branch. */
  halts: Formula;
  /** The line that it stands in, where the first to pass wins. */
  line?: Check[];
  reads: { path: Path; cases: Cases }[];
  rough: boolean;
}

/** A placeholder that doesn't end in `?`. */
export interface Fill {
  /** The step, or the connection whose backward path says it. */
  at: string;
  place: Place;
  template: string;
  placeholder: Placeholder;
  /** The runs in which it is filled in while its scratchpad key is unwritten. */
  unwritten: Formula;
  /** Those in which it has no value, for any cause. */
  blank: Formula;
  /** Those in which its formula has an error. */
  error: Formula;
}
